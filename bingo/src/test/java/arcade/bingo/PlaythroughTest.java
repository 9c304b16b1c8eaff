package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games against their frozen transcripts and files, which later releases must keep to. */
final class PlaythroughTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void theClassicGamePlaysAsItAlwaysHas() {
    assertThat(arcade.typing(resource("golden.in")).run())
        .isEqualTo(new Run(0, resource("golden.out"), ""));
  }

  @Test
  void aVersionOneFileReplaysAndResumes() {
    arcade.file("data/games/old.json", resource("version-1.json"));
    assertThat(arcade.run("replay").output()).isEqualTo(resource("version-1.out"));
    assertThat(arcade.typing("\n".repeat(75)).run("resume").output())
        .contains("All 75 balls have been called.");
  }

  @Test
  void aVersionOneFileFindsItsAttachedCards() {
    arcade
        .attachment(resource("version-1-cards.csv"))
        .file("data/games/old.json", resource("version-1-cards.json"));
    assertThat(arcade.typing("59 71").run("resume").output()).endsWith("Card 1 Bingo!\n");
  }

  @Test
  void aVersionThreeFileReplays() {
    arcade.file("old.json", resource("version-3.json"));
    assertThat(arcade.run("replay", "old.json").output())
        .isEqualTo(resource("version-3.out"))
        .contains("is shared");
  }

  @Test
  void aSavedGameOfSmallCardsKeepsItsSizeAndPrize() {
    arcade.file("data/games/old.json", resource("version-3-small.json"));
    assertThat(arcade.typing("\n".repeat(12)).run("resume").output())
        .isEqualTo(resource("version-3-small.out"))
        .contains("a sticker", "Bingo!");
  }

  @Test
  void aVersionFourFileHasItsLatecomersAndPrizes() {
    arcade.file("data/games/old.json", resource("version-4.json"));
    assertThat(arcade.typing(":winners", ":card Ann", ":card 3").run("resume").output())
        .containsSubsequence(
            "x, for Ham, eggs",
            "line, for $1,000, at call 5: Card 1",
            "Ann's Card:",
            "The cards are 1-2,5-9.");
  }

  @Test
  void aVersionFiveFileHasItsOwnersItsSharedCluesAndABallThatWasTakenBack() {
    arcade.file("data/games/old.json", resource("version-5.json"));

    assertThat(arcade.typing(":calls", ":check Ann").run("resume").output())
        .containsSubsequence(
            "Calls (2): grand → big / large; petit", "Ann's Card:", "Ann is not complete");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "balls": 75       | "balls": 91
      "kind": "DECK" | "kind": "PILE"
      "count": \\d+     | "count": 10001
      "draws": \\[      | "draws": [76,
      "moves": \\[      | "moves": ["B1", "B1",
      "stages": \\[     | "stages": [], "unused": [
      """)
  void aFileThatNoGameCouldHaveWrittenIsDamaged(String pattern, String replacement) {
    arcade.file("old.json", resource("version-1.json").replaceFirst(pattern, replacement));
    assertThat(arcade.run("replay", "old.json").fault()).contains("old.json is damaged");
  }

  private static String resource(String name) {
    return TestArcade.resource(PlaythroughTest.class, name);
  }
}
