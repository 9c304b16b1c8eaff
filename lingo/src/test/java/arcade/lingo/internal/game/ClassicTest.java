package arcade.lingo.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.internal.rules.Options;
import arcade.spi.Input;
import arcade.spi.Occasion;
import arcade.spi.Scene;
import arcade.spi.Shareable;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Step;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The course of a game. */
final class ClassicTest {
  private final StackedGame game =
      new StackedGame(new Options(6, false, false, false, 0, 0, false, true, false), "Ann", "Bob");

  @Test
  void aTurnShowsTheBoardAndTheFirstLetter() {
    assertThat(game.state().view().plain().toString())
        .startsWith("Ann's Board:\n  1   2 ")
        .endsWith("Ann, word 1 of 6: C _ _ _ _\n");
    assertThat(game.state().status()).isEqualTo(new Status.Turn(0, "Guess 1 of 5: "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      four  | A guess must be five letters long.
      cr4ne | A guess must be five letters, and nothing else.
      été   | A guess must be five letters long.
      été!  | A guess must be five letters, and nothing else.
      qqqqq | QQQQQ is not in the word list.
      :nope | There is no such command. :help lists them.
      """)
  void aRefusalGivesItsReason(String typed, String reason) {
    assertThat(game.state().read(typed)).isEqualTo(new Input.Refusal(reason));
  }

  @Test
  void aGuessMayStartWithAnyLetterOrLookLikeACommand() {
    assertThat(game.state().read("QUITS")).isEqualTo(new Input.Move("quits"));
  }

  @Test
  void fiveMissesShowTheWordAndPassTheTurn() {
    assertThat(game.play("X"))
        .contains("The word was CRANE.", "Bob, word 1 of 6: C")
        .doesNotContain("draws");
    assertThat(game.state().status()).isEqualTo(new Status.Turn(1, "Guess 1 of 5: "));
  }

  @Test
  void theFourthSolvedWordDrawsTwoWhateverTheRound() {
    assertThat(game.play("XX1X5X1X").lines().filter(line -> line.contains("draws")))
        .containsExactly("Ann draws 1.", "Ann draws 2.", "Ann draws 3.");
    assertThat(game.play("11").lines().filter(line -> line.contains("draws")))
        .containsExactly("Ann draws 4.", "Ann draws 5.", "Bob draws 1.");
  }

  @Test
  void aFullBoardDrawsNoMore() {
    StackedGame longest =
        new StackedGame(new Options(10, false, false, false, 0, 0, false, true, false), "Ann");
    assertThat(longest.play("111111111")).contains("Ann draws 15.");
    assertThat(longest.play("1")).doesNotContain("draws").contains("Lingos: Ann 12\n");
  }

  @Test
  void hardModeRefusesAGuessThatCannotBeTheWord() {
    StackedGame hard =
        new StackedGame(new Options(1, true, false, false, 0, 0, false, true, false), "Ann");
    assertThat(hard.state().read("brain"))
        .isEqualTo(new Input.Refusal("Hard mode: letter 1 is C."));
    hard.type("crust");
    assertThat(hard.state().read("cross"))
        .isEqualTo(new Input.Refusal("Hard mode: the word has no S."));
    assertThat(hard.type("crane")).contains("The word was CRANE.");
  }

  @Test
  void aPassUsesARowAndALineIsAnnounced() {
    game.type(":pass");
    assertThat(game.state().status()).isEqualTo(new Status.Turn(0, "Guess 2 of 5: "));
    assertThat(game.play("11111")).doesNotContain("Lingo!");
    assertThat(game.play("11")).containsSubsequence("Ann draws 5.", "Ann Lingo!");
  }

  @Test
  void hintsCountTheWordsThenGiveAGuessAndLeaveOutWordsAlreadyPlayed() {
    game.play("1");
    game.type("craze");
    game.type("crave");
    assertThat(game.type(":hint")).startsWith("1 word still fits. Another :hint");
    assertThat(game.type(":HINT")).contains("A best guess is CRATE.");
    assertThat(game.state().read(":hint")).isInstanceOf(Input.Reply.class);
    assertThat(game.play("1XXXXXXXXXX")).contains("Hints: Ann 0, Bob 2\n");
    assertThat(
            ((Shareable) game.state())
                .share(new Occasion(Optional.empty(), false, false))
                .toString())
        .contains("Bob, 2 Lingos, 2 hints");
    assertThat(((Status.Over) game.state().status()).standings().get(1).tallies())
        .contains(new Standing.Tally("help", "hints", 2));
  }

  @Test
  void aNewLineIsAnnouncedAndEachMomentIsShort() {
    game.play("1X1X1X");
    Step step = game.state().apply("melon");

    assertThat(step.news())
        .hasToString("The word was MELON. Ann draws 4. Ann draws 5. Ann Lingo!\n");
    // The tiles, the solve, two balls and the Lingo.
    assertThat(step.reveal().stream().map(Scene::length).reduce(Duration.ZERO, Duration::plus))
        .isBetween(Duration.ofSeconds(4), Duration.ofSeconds(5));
  }
}
