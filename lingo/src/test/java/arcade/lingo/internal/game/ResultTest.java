package arcade.lingo.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.LingoPlugin;
import arcade.lingo.internal.rules.Options;
import arcade.spi.Occasion;
import arcade.spi.Shareable;
import arcade.spi.Standing;
import arcade.spi.Status;
import java.time.LocalDate;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a game ends. */
final class ResultTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      false | 1X1X1X1X | Ann 3, Bob 2 | Ann wins!    | Ann won 3-2 | WON  | LOST
      false | X1X1X1X1 | Ann 2, Bob 3 | Bob wins!    | Bob won 3-2 | LOST | WON
      false | 11XX1XXX | Ann 2, Bob 2 | It's a draw. | draw 2-2    | DREW | DREW
      true  | 51XX5XXX | Ann 2, Bob 2 | Ann wins!    | Ann won 2-2 | WON  | LOST
      true  | 32XXXXXX | Ann 2, Bob 2 | Bob wins!    | Bob won 2-2 | LOST | WON
      true  | 22XXXXXX | Ann 2, Bob 2 | It's a draw. | draw 2-2    | DREW | DREW
      """)
  void mostLingosWinsAndATiebreakCountsWordsThenGuesses(
      boolean tiebreak,
      String words,
      String lingos,
      String verdict,
      String summary,
      Standing.Result ann,
      Standing.Result bob) {
    StackedGame game =
        new StackedGame(
            new Options(4, false, tiebreak, false, 0, 0, false, true, false), "Ann", "Bob");
    String output = game.play(words);
    assertThat(output).contains("Lingos: " + lingos + "\n").endsWith(verdict + "\n");
    assertThat(output.contains("Tiebreak, guesses")).isEqualTo(tiebreak);
    assertThat(new LingoPlugin().messages().say(over(game).summary())).isEqualTo(summary);
    assertThat(over(game).standings()).extracting(Standing::result).containsExactly(ann, bob);
  }

  @Test
  void aTiebreakIsNotMentionedWhereItIsNotNeeded() {
    assertThat(
            new StackedGame(
                    new Options(4, false, true, false, 0, 0, false, true, false), "Ann", "Bob")
                .play("1X1X1X1X"))
        .doesNotContain("Tiebreak");
  }

  @Test
  void aSharedTopScoreIsADrawAmongThoseWhoShareIt() {
    StackedGame game =
        new StackedGame(
            new Options(4, false, false, false, 0, 0, false, true, false), "Ann", "Bob", "Cy");
    assertThat(game.play("1X1".repeat(4)))
        .endsWith(
            "Lingos: Ann 3, Bob 2, Cy 3\nIt's a draw.\nFirst place is shared by Ann and Cy.\n");
    assertThat(over(game).standings())
        .extracting(Standing::result)
        .containsExactly(Standing.Result.DREW, Standing.Result.LOST, Standing.Result.DREW);
  }

  @Test
  void aGameAloneHasNoVerdictButCountsItsGuesses() {
    StackedGame game =
        new StackedGame(new Options(3, false, false, false, 0, 0, false, true, false), "Ann");
    assertThat(game.play("2X2")).endsWith("Lingos: Ann 2\n");
    assertThat(new LingoPlugin().messages().say(over(game).summary()))
        .isEqualTo("2 Lingos, 2 of 3 solved");
    assertThat(over(game).standings().get(0).result()).isEqualTo(Standing.Result.UNRANKED);
    assertThat(over(game).standings().get(0).tallies())
        .extracting(Standing.Tally::count)
        .containsExactly(0, 2, 0, 0, 0, 1);
  }

  @Test
  void aSharedResultIsADatedGridWithoutALetterOfAnyWord() {
    StackedGame game =
        new StackedGame(new Options(2, false, false, false, 0, 0, false, true, false), "Ann");
    game.play("21");
    Optional<LocalDate> day = Optional.of(LocalDate.of(2030, 1, 2));

    assertThat(((Shareable) game.state()).share(new Occasion(day, false, false)))
        .hasToString(
            """
            Lingo 2030-01-02, guesses for each word (X is a miss):
            2 1  Ann, 2 Lingos
            ⬛⬛⬛🟨⬛\u3000🟩🟩🟩🟩🟩
            🟩🟩🟩🟩🟩
            """);
    assertThat(((Shareable) game.state()).share(new Occasion(day, true, true)).toString())
        .contains("(a repeat)", "⬛⬛⬛🟦⬛\u3000🟧🟧🟧🟧🟧");
  }

  private static Status.Over over(StackedGame game) {
    return (Status.Over) game.state().status();
  }
}
