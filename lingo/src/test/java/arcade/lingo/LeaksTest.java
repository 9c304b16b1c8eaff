package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing gives a secret away before it is guessed. */
final class LeaksTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new LingoPlugin(), folder);
  }

  @Test
  void theTrackerShowsALetterOfAChallengeOnlyOnceItIsPlayed() {
    String code = arcade.run("challenge", "naïve").output().strip();

    assertThat(arcade.onTerminal().run("--code", code).lastScreen())
        .contains(" Z")
        .doesNotContain("Ï");
    assertThat(arcade.typing("naïva").run("--code", code, "--guesses", "any").lastScreen())
        .containsPattern("Z +\\[Ï]");
  }

  @Test
  void norThoseOfAShortList() {
    arcade.file("list.txt", "naïve\nseñor\n").onTerminal();

    assertThat(arcade.run("--dictionary", "list.txt", "--words", "1").lastScreen())
        .contains(" Z")
        .doesNotContain("Ï", "Ñ");
  }

  @ParameterizedTest
  @CsvSource({
    "cœur, le cœur bat, fr",
    "coeur, le CŒUR bat, fr",
    "cœur, le coeur bat, en",
    "ĳsbeer, le ijsbeer bat, nl",
    "ijsbeer, le ĳsbeer bat, nl",
    "straße, le Strasse bat, de"
  })
  void aClueHidesItsWordHoweverThatIsSpelt(String word, String meaning, String language) {
    arcade.file("data/lists/week.txt", "# Arcade list, version 1\n" + word + "\t" + meaning + "\n");

    assertThat(
            arcade
                .run(
                    "--dictionary",
                    "week",
                    "--language",
                    language,
                    "--clues",
                    "--length",
                    "any",
                    "--words",
                    "all",
                    "--players",
                    "Ann")
                .output())
        .contains("le … bat");
  }

  @Test
  void theFormNamesNoWordOfTheList() {
    arcade.file("list.txt", "apple\nbread\ncrane\ndread\n").onTerminal().pressing("list.txt\n");

    assertThat(arcade.run("--preset", "own-words").lastScreen())
        .contains("4 words")
        .doesNotContainIgnoringCase("apple");
  }
}
