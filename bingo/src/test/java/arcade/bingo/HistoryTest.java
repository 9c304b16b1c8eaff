package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An evening has one history, in which its winners can be named at any time. */
final class HistoryTest {
  private static final String WIN = "14 19 41 59 71";

  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade =
        TestArcade.alone(new BingoPlugin(), folder)
            .file(
                "fair.conf",
                "deck = winter, balls = 75, cards = 6, games = [{ title = One }, { title = Two }]");
  }

  @Test
  void anEarlierGameLeadsToTheLatest() {
    String first = playTwoGames();

    arcade.typing(":name 1 Ann", "").run("resume", first).output();

    assertThat(arcade.savedFiles()).hasSize(2);
    assertThat(arcade.run("recap", first).output())
        .isEqualTo(arcade.run("recap").output())
        .containsSubsequence("One, ", "Card 1 (Ann)", "Two, ", "Card 1 (Ann)");
  }

  @Test
  void soDoesOneThatWasSavedWithNoWordOfWhatItFollows() throws IOException {
    String first = playTwoGames();
    for (Path file : arcade.savedFiles()) {
      Files.writeString(file, Files.readString(file).replaceAll(",\\s*\"follows\": \"\\w+\"", ""));
    }

    arcade.typing(":name 1 Ann", "").run("resume", first).output();

    assertThat(arcade.savedFiles()).hasSize(2);
  }

  @Test
  void twoEveningsOfOneSeedStayApart() {
    arcade.typing(WIN).run("--programme", "fair.conf", "--seed", "1");
    String left = arcade.savedId();
    arcade.typing(WIN, "", WIN).run("--programme", "fair.conf", "--seed", "1");

    assertThat(arcade.typing("").run("resume", left).output()).contains("Two. Called: 0");
  }

  @Test
  void noMoveIsTakenBackOnceTheNextGameHasBegun() {
    assertThat(arcade.run("resume", playTwoGames(), "--undo").fault()).contains("gone on");
  }

  @Test
  void eachWinOfACardThatChangedHandsHasItsOwnName() {
    String first = playTwoGames();

    assertThat(
            arcade
                .typing(":name 1 Bob", ":name game 1 1 Ann", ":name game 3 1 Cy")
                .run("resume", first)
                .output())
        .contains("has won nothing");
    assertThat(arcade.run("recap").output())
        .containsSubsequence("One, ", "(Ann)", "Two, ", "(Bob)");
  }

  @Test
  void theWinnersWithShopBoughtCardsGoByName() {
    arcade.typing("1 2", ":check 1 2", ":name Ann", ":name Bob Lee", "3", ":next", ":name Cy");
    arcade.run("--cards", "0", "--pattern", "line,x").output();

    assertThat(arcade.run("recap").output())
        .contains("line, at call 2: Ann, Bob Lee", "x, at call 3: Cy");
    assertThat(arcade.run("games").output()).contains("Ann, Bob Lee, Cy won");
  }

  @Test
  void aNameThatIsTakenBackLeavesTheScreen() {
    arcade.onTerminal().typing("1", ":name Ann", ":name Bob", "u");

    assertThat(arcade.run("--cards", "0").lastScreen())
        .contains("Took back :name Bob")
        .doesNotContain("Ann, Bob");
  }

  @Test
  void suchAWinnerCanBeNamedInALaterGame() {
    arcade.file(
        "fair.conf", "cards = 0, games = [{ title = One }, { title = Two }, { title = Three }]");
    arcade
        .typing("1", ":next", "", "2", ":next", "", ":name Bob", "3", ":name game 1 Ann")
        .run("--programme", "fair.conf")
        .output();

    assertThat(arcade.run("recap").output())
        .contains("One, line, at call 1 (1): Ann", "Two, line, at call 1 (2): Bob");
  }

  /** Gives the id of the first. */
  private String playTwoGames() {
    arcade.typing(WIN).run("--programme", "fair.conf");
    String first = arcade.savedId();
    arcade.typing("", WIN).run("resume");
    return first;
  }
}
