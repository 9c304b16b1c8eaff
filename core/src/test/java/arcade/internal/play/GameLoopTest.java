package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the host does at every game's prompt. */
final class GameLoopTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void plainOutputEchoesNothingAndSkipsEmptyLines() {
    assertThat(arcade.typing(" 1 ", "", "x", "2").run("--goal", "3", "--no-save"))
        .isEqualTo(
            new Run(
                0,
                "Total: 0\nAnn adds: \nTotal: 1\nBob adds: Not x.\nBob adds: \nTotal: 3\nBob won\n",
                ""));
  }

  @Test
  void inputSavedOnWindowsPlaysTheSame() {
    assertThat(arcade.typing("\uFEFF1\r", "2\r").run()).isEqualTo(arcade.typing("1", "2").run());
  }

  @Test
  void helpGivesTheRulesAndTheCommands() {
    assertThat(arcade.typing(":HELP").run().output()).contains("Add 1, 2 or 3.", ":undo", ":quit");
  }

  @Test
  void helpListsOnlyWhatWorks() {
    assertThat(arcade.typing("3", ":help").run("--no-save").output())
        .contains(":quit")
        .doesNotContain(":undo", "resume", "clock");
  }

  @Test
  void aCommandWithoutItsColonIsPointedTo() {
    assertThat(arcade.typing("QUIT").run().err()).contains(":help", ":quit");
  }

  @Test
  void quitLeavesTheRestUnread() {
    assertThat(arcade.typing(":quit", "1").run().output()).isEqualTo("Total: 0\nAnn adds: ");
  }

  @Test
  void undoTakesBackOnlyWhatTheGameAllows() {
    Run run = arcade.typing(":undo", "3", "2", ":undo", ":undo").run();
    assertThat(run.err()).isEqualTo("Took back 2.\n");
    assertThat(run.output())
        .containsSubsequence("no move to take back", "Total: 5", "Total: 3", "can't be taken back");
  }

  @Test
  void undoTakesBackTheComputersReplyToo() {
    assertThat(arcade.typing("1", ":undo").run("--computer").output())
        .containsPattern("Bob adds: [12]\n")
        .endsWith("Total: 0\nAnn adds: ");
  }

  @Test
  void aLinePastTheLimitIsRefusedAndPlayGoesOn() {
    Run run = arcade.typing("1" + " ".repeat(4096), "2" + " ".repeat(4095)).run();
    assertThat(run.err()).contains("at most 4,096 characters");
    assertThat(run.output()).endsWith("Total: 2\nBob adds: ");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    arcade.file("m", "\033]0;title\007").typing("\033[2J\u009B\u202E");
    assertThat(arcade.run("--motto", "m").output()).contains("?]0;title?", "Not ?[2J??.");
    assertThat(arcade.run("--players", "\033[2J,B").fault()).doesNotContain("\033");
  }
}
