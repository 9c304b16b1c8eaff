package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A ball that the host typed wrongly, and noticed only later. */
final class MiscallTest {
  private static final String[] HALL = {
    "--balls", "75", "--deck", "winter", "--cards", "6", "--pattern", "line,x"
  };

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void itIsTakenBackAsAMoveAndWinsNothing() {
    arcade.typing("19 14 41 59", ":undo 19").run(HALL);

    assertThat(arcade.typing("71", ":calls").run("resume").output())
        .contains("Calls (4): B14 N41 G59 O71")
        .doesNotContain("Bingo!");
    assertThat(arcade.typing("19").run("resume").output()).contains("Card 1 Bingo!");
    assertThat(arcade.run("replay").output()).contains(":undo I19", "I19 is taken back");
  }

  @Test
  void itStaysOnceAPrizeHasBeenGiven() {
    assertThat(
            arcade.typing("14 19 41 59 71 2 3", ":undo 19", ":undo 2", ":calls").run(HALL).output())
        .containsSubsequence("A prize has been given since I19", "B2 is taken back", "Calls (6): ");
  }

  @Test
  void anItemIsTakenBackByItsName() {
    assertThat(
            arcade.typing("owl", "horse", ":undo owl", ":calls").run("--items", "animals").output())
        .contains("Calls (1): horse");
  }

  @Test
  void aBallThatWasDrawnOrNeverCalledIsNot() {
    assertThat(arcade.typing("1 2", ":undo 3").run().output()).contains("Only the last move");
    assertThat(
            arcade
                .typing("\n".repeat(8), ":undo 1", ":undo 2", ":undo 3", ":undo 4")
                .run("--caller", "draw", "--seed", "1")
                .output())
        .doesNotContain("is taken back");
  }

  @Test
  void theBallThatEndedTheGameIsTakenBackOnTheResultScreen() {
    assertThat(arcade.onTerminal().typing("24 2 8 1 25", ":undo 25").run().lastScreen())
        .contains("Took back 25", "Game Host call");
  }
}
