package arcade.lingo.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.lingo.internal.classic.Entrant;
import arcade.lingo.internal.classic.Level;
import arcade.lingo.internal.rules.Guesses;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Options;
import arcade.lingo.internal.rules.SavedLexicon;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Attachments;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The show's rules, on boards of 1 to 25 in order whose hoppers are stacked. */
final class ShowTest {
  private static final List<Integer> BOARD = IntStream.rangeClosed(1, Board.CELLS).boxed().toList();

  /** With these unmarked no line is complete, and 1 completes the top row. */
  private static final List<Integer> OPEN = List.of(9, 13, 17, 20, 22, 23, 25, 6, 1);

  private State<?> state;

  @ParameterizedTest
  @CsvSource({
    ":pass, Ann passes.",
    "cqqqq, Ann's guess is not a word.",
    "about, Ann's guess has the wrong first letter."
  })
  void aSlipUsesARowAndPassesControlWithABonusLetter(String typed, String reason) {
    start("Bob");

    assertThat(type(typed)).isEqualTo(reason + "\nBob takes over: C R _ _ _\n");
    assertThat(state.status()).isEqualTo(new Status.Turn(1, "Guess 2 of 5: "));
    assertThat(screen()).contains("Bob has control. " + reason);
  }

  @Test
  void aGuessOfAnotherLengthCostsNothing() {
    start("Bob");

    assertThat(state.read("cat")).isInstanceOf(Input.Refusal.class);
  }

  @Test
  void theLastUnknownLetterIsNeverGiven() {
    start("Bob");

    assertThat(type("crate", ":pass")).endsWith("Bob takes over: C R A _ E\n");
  }

  @Test
  void afterFiveRowsTheNextSeatHasOneGuessAndKeepsControlIfItFails() {
    start("Bob");

    assertThat(type("chill", "chill", "chill", "chill", ":pass")).containsOnlyOnce("takes over");
    assertThat(state.status()).isEqualTo(new Status.Turn(1, "Last guess: "));
    assertThat(type("chill"))
        .containsSubsequence("The word was CRANE.", "Score: Ann 0, Bob 0", "Word 2 of 2, Bob: M");
  }

  @Test
  void aSolvedWordDrawsTwoBallsAndTheSecondHalfCountsDouble() {
    start("Bob", 22, 23, Hopper.RED);

    assertThat(type("crane"))
        .containsSubsequence("Ann draws 22.", "Ann draws 23.", "Score: Ann 25, Bob 0", "2, Ann: M");
    assertThat(type("mango")).endsWith("Score: Ann 75, Bob 0\nAnn wins!\n");
  }

  @Test
  void aRedBallEndsTheDrawAndPassesControl() {
    start("Bob", Hopper.RED);

    assertThat(type("crane")).containsOnlyOnce("draws").contains("a red ball.", "2, Bob: M");
    assertThat(screen()).contains("Ann drew a red ball.");
  }

  @Test
  void aPickThatMakesALingoScoresAndBringsANewBoard() {
    start("Bob", Hopper.WILD);

    assertThat(type("crane")).contains("Ann draws the wild ball.");
    assertThat(state.read("2")).isInstanceOf(Input.Refusal.class);
    assertThat(type("1"))
        .containsSubsequence("Ann picks 1.", "Ann Lingo!", "Ann's Board:\n  1 ", "Ann 75, Bob 0")
        .contains("2, Bob: M")
        .doesNotContain("draws");
  }

  @Test
  void aComputerPicksANumberThatMakesALingo() {
    start("cpu:easy", Hopper.WILD);
    type(":pass", "crane");
    LingoState picking = (LingoState) state;

    assertThat(type(picking.computer().orElseThrow().choose(picking.view(), new Random(1))))
        .contains("Lingo!");
  }

  private void start(String second, Integer... firstBalls) {
    Hopper hopper =
        new Hopper(BOARD, Stream.concat(Stream.of(firstBalls), OPEN.stream()).distinct().toList());
    List<DealtBoard> hands =
        Stream.of(
                new Entrant("Ann", null),
                new Entrant(second, second.startsWith("cpu") ? Level.EASY : null))
            .map(player -> new DealtBoard(player, BOARD, BOARD.subList(0, 15)))
            .toList();
    LingoDeal deal =
        new LingoDeal(
            new Options(1, false, false, false, 0, 0, false, true, false),
            hands,
            List.of("crane", "mango"),
            new SavedLexicon(Spelling.Accents.EXACT, null, null, Guesses.BUILTIN, null),
            "abc",
            Collections.nCopies(4, hopper),
            null,
            null,
            null,
            null);
    state = new Lingo().start(deal, mock(Attachments.class));
  }

  private String type(String... lines) {
    StringBuilder output = new StringBuilder();
    for (String line : lines) {
      Step step = state.apply(((Input.Move) state.read(line)).notation());
      state = step.next();
      output.append(step.transcript(step.next().view()));
    }
    return output.toString();
  }

  private String screen() {
    return state.view().screen(new Canvas(80, 20)).toString();
  }
}
