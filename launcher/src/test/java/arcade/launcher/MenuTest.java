package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The menu, with the real games behind it. */
final class MenuTest {
  private static final String BINGO_PROMPT = "Game Host call (0 to exit): ";
  private static final String LINGO_PROMPT = "Guess 1 of 5: ";
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = new TestArcade(Main.host(), folder);
  }

  @Test
  void itListsGamesAndPresetsAndEndsWithTheInput() {
    assertThat(arcade.run().output())
        .containsSubsequence(
            "1  Lingo", "2  Bingo", "Lingo against the computer", "Bingo night", "0  Quit")
        .doesNotContain("Resume");
  }

  @Test
  void aWholeRunCanBePipedInByNumberOrName() {
    assertThat(
            arcade
                .typing("BINGO", "24 2 8 1 25", "chess", "1", ":quit", "0", "bingo")
                .run()
                .output())
        .containsSubsequence("Player1 Bingo!", "Arcade", "not on the menu", LINGO_PROMPT, "Arcade")
        .containsOnlyOnce("Player1 Bingo!")
        .endsWith("Choose by number or name: \n");
  }

  @Test
  void everyPresetStartsWithItsDefaults() {
    for (int line = 3; line <= 9; line++) {
      Run run = arcade.typing(Integer.toString(line), "", "").run();
      assertThat(run.err()).isEmpty();
      assertThat(run.output()).as("line %d", line).containsAnyOf(LINGO_PROMPT, "(0 to exit): ");
    }
  }

  @Test
  void aUsersPresetIsOffered() {
    arcade.config("lingo.presets.class { title = Class 3, players = Zoe }");
    assertThat(arcade.typing("class 3").run().output()).contains("  Class 3\n", "Zoe's Board:");
  }

  @Test
  void aGameThatWasLeftCanBeResumed() {
    assertThat(arcade.typing("bingo", "24 2 8 1 0", "r", "25").run().output())
        .containsSubsequence("r  Resume", "Player1 Bingo!");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lingo.wrods = 3",
        "lingo.dictionary = gone.txt",
        "lingo.dictionary = \"C:\\words.txt\""
      })
  void aFaultInOneGameLeavesTheOtherWorking(String line) {
    Run run = arcade.config(line).typing("lingo", "bingo").run();
    assertThat(run.err()).contains("application.conf:1: lingo.");
    assertThat(run.output()).contains(BINGO_PROMPT).doesNotContain(LINGO_PROMPT);
  }

  @Test
  void theShippedConfigFileChangesNothing() {
    Run run = arcade.run("config", "--config", Project.file("conf/application.conf").toString());
    assertThat(run.output().lines().skip(3))
        .isNotEmpty()
        .allMatch(line -> line.endsWith("default"));
  }
}
