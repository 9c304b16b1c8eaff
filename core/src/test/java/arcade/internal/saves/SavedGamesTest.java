package arcade.internal.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is on disk, and what happens when the disk or a file lets a game down. */
final class SavedGamesTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void nothingIsWrittenWithoutAMoveOrWithNoSave() {
    arcade.typing("x").run();
    arcade.file("m", "Go!").typing("1").run("--no-save", "--motto", "m");
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void takingBackTheOnlyMoveLeavesNoFile() {
    arcade.typing("1", ":undo").run();
    assertThat(arcade.savedFiles()).isEmpty();
  }

  @Test
  void theDataFolderFollowsTheEnvironment() {
    arcade.variable("ARCADE_DATA", "").typing("1").run();
    assertThat(folder.resolve(".local/share/arcade/games")).isNotEmptyDirectory();
    arcade.variable("XDG_DATA_HOME", folder + "/xdg").typing("1").run();
    assertThat(folder.resolve("xdg/arcade/games")).isNotEmptyDirectory();
  }

  @Test
  void aDiskThatRefusesGivesOneWarningAndPlayGoesOn() {
    Run run = arcade.file("data", "a file in the way").typing("1", "1", "1").run("--goal", "3");
    assertThat(run.output()).contains("Ann won");
    assertThat(run.err()).hasLineCount(1).contains("Can't save", "Play goes on.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "null", "[]", "{\"version\": 1}", "{\"version\": 1, \"game\": \"ra", "\0\0"})
  void aDamagedFileIsNamedAndLeftWhileTheOthersList(String text) {
    arcade.typing("1").run();
    Run games = arcade.file("data/games/bad.json", text).run("games");
    assertThat(games.output()).contains("Ann, Bob");
    assertThat(games.err()).contains("bad.json is damaged");
    assertThat(arcade.typing("1").run("resume", "bad").fault()).contains("bad.json is damaged");
    assertThat(folder.resolve("data/games/bad.json")).hasBinaryContent(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "version": 1     | "version": 2     | saved by a newer version
      "dealVersion": 1 | "dealVersion": 2 | saved by a newer version
      "game": "race"   | "game": "chess"  | chess, which isn't installed
      "2"              | "9"              | is damaged
      "goal": 10       | "goal": "ten"    | is damaged
      """)
  void aGameThatCannotBePlayedHereIsLeftAsItIs(String was, String now, String message)
      throws IOException {
    arcade.typing("2").run();
    Path file = arcade.savedFiles().get(0);
    String edited = Files.readString(file).replace(was, now);
    Files.writeString(file, edited);
    assertThat(arcade.typing("1").run("resume", arcade.savedId()).fault()).contains(message);
    assertThat(file).hasContent(edited);
  }

  @Test
  void aFileSavedAgainOnWindowsStillOpens() throws IOException {
    arcade.typing("2").run();
    Path file = arcade.savedFiles().get(0);
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    assertThat(arcade.run("resume").output()).startsWith("Total: 2");
  }

  @Test
  void aFilePastTheLimitIsRefused() {
    arcade.file("huge.json", new byte[(16 << 20) + 1]);
    assertThat(arcade.run("replay", "huge.json").fault()).contains("at most 16 MB");
  }

  @Test
  void anAttachmentIsStoredOnceAndChecked() throws IOException {
    arcade.file("m", "Go!").typing("1").run("--motto", "m");
    arcade.typing("2").run("--motto", "m");
    File[] stored = folder.resolve("data/attachments").toFile().listFiles();
    assertThat(stored).hasSize(1);
    Files.writeString(stored[0].toPath(), "Stop!");
    assertThat(arcade.run("resume").err()).contains(stored[0].getName(), "damaged");
  }
}
