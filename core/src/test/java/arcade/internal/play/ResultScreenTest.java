package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is offered after a game on a terminal. */
final class ResultScreenTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder).onTerminal();
  }

  @Test
  void theResultOutlastsAStrayLineAndTheProgram() {
    Run run = arcade.typing("2", "", "what").run("--goal", "2");

    assertThat(run.lastScreen()).contains("Ann won", "Play again", "Review", "Undo", "Quit");
    assertThat(run.leftBehind()).contains("Ann won", "arcade race review", "--undo");
  }

  @Test
  void playingAgainKeepsTheAnswers() {
    Run run =
        arcade.pressing("\033[H", "2\n", "\033[F\n", "2\n", "p\n", "2\n").run("--preset", "custom");

    assertThat(run.lastScreen()).contains("Ann won");
    assertThat(arcade.savedFiles()).hasSize(2);
  }

  @Test
  void aResumedGameIsPlayedAgainWithItsOwnSettings() {
    arcade.typing("1").run("--goal", "2", "--players", "Cy,Di");

    assertThat(arcade.typing("1", "again", "2").run("resume").lastScreen()).contains("Cy won");
  }

  @Test
  void aFollowUpComesBackToTheResult() {
    List<String> screens =
        arcade.pressing("2\n", "\033[C\033[C\n", "\n").run("--goal", "2").screens();

    assertThat(screens).anyMatch(screen -> screen.contains("Standing"));
    assertThat(Iterables.getLast(screens)).contains("[2]", "Ann won");
  }

  @Test
  void undoIsOfferedOnlyWhereItIsAllowed() {
    assertThat(arcade.typing("1", "1", ":undo").run("--goal", "2").lastScreen())
        .contains("[1]", "Took back 1.")
        .endsWith("Bob adds:");
    assertThat(arcade.typing("3").run("--goal", "2").lastScreen()).doesNotContain("Undo");
  }

  @Test
  void aLongCommandToShareIsLeftForTheTerminalToWrap() {
    String seed = "long".repeat(30);
    Run run = arcade.typing("3", "s").run("--head-start", "--goal", "1", "--seed", seed);
    assertThat(run.painted())
        .contains("\033[?7hSame game: arcade race --seed " + seed + " --goal 1");
  }
}
