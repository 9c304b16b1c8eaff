package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Leaving a game, resuming it and watching it again. */
final class ResumingTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void resumeTakesTheLatestUnfinishedGame() {
    arcade.typing("1").run();
    String older = arcade.savedId();
    arcade.typing("2").run();
    arcade.typing("3").run("--goal", "3");
    assertThat(arcade.run("resume").output()).isEqualTo("Total: 2\nBob adds: ");
    assertThat(arcade.run("resume", older).output()).isEqualTo("Total: 1\nBob adds: ");
  }

  @Test
  void aLatestGameWithAnIllegalMoveIsNamedAndPassedOver() throws IOException {
    arcade.typing("2").run();
    Path newest = arcade.savedFiles().get(0);
    String damaged = Files.readString(newest).replace("\"2\"", "\"9\"").replace("2030", "2031");
    Run run = arcade.file("data/games/bad.json", damaged).run("resume");

    assertThat(run.err()).contains("bad.json is damaged");
    assertThat(run.output()).startsWith("Total: 2\n");
  }

  @Test
  void aGameOutlivesItsConfigAndItsFiles() throws IOException {
    arcade.config("race { goal = 4, motto = m }").file("conf/m", "Go!").typing("3").run();
    Files.delete(folder.resolve("conf/m"));
    assertThat(arcade.config("race.goal = 99").typing("1").run("resume").output())
        .contains("Go!", "Bob won");
  }

  @Test
  void aResumedComputerPlaysAsItWouldHave() {
    String[] flags = {"--computer", "--seed", "7", "--goal", "99"};
    arcade.typing("1\n".repeat(20)).run(flags);
    String inOneGo = arcade.run("replay").output();
    arcade.typing("1\n".repeat(5)).run(flags);
    arcade.typing("1\n".repeat(15)).run("resume");
    assertThat(arcade.run("replay").output()).isEqualTo(inOneGo);
  }

  @Test
  void theMoveThatEndedAGameCanBeTakenBack() {
    arcade.typing("1", "2").run("--goal", "3");
    assertThat(arcade.run("resume", arcade.savedId()).fault()).contains("is over", "--undo");
    assertThat(arcade.run("resume", arcade.savedId(), "--undo").output()).startsWith("Total: 1\n");
    assertThat(arcade.run("games").output()).contains("unfinished");
  }

  @Test
  void resumeRefusesAnUndoThatTheGameForbids() {
    arcade.typing("3").run();
    assertThat(arcade.run("resume", "--undo").fault()).contains("can't be taken back");
  }

  @Test
  void replayShowsEachMoveOfAGameOrAFile() throws IOException {
    arcade.typing("1", "2").run();
    Files.copy(arcade.savedFiles().get(0), folder.resolve("sent.json"));
    assertThat(arcade.run("replay").output())
        .isEqualTo(
            "Total: 0\nAnn adds: 1\nTotal: 1\nBob adds: 2\nTotal: 3\nThe game is unfinished.\n")
        .isEqualTo(arcade.run("replay", "sent.json").output());
  }

  @Test
  void replayOnATerminalWaitsForEachMove() {
    arcade.typing("1", "2").run();
    assertThat(arcade.onTerminal().typing("", ":quit").run("replay").lastScreen())
        .contains("[1]", "move 2 of 2");
  }

  @Test
  void onATerminalLeavingSaysHowToGoOn() {
    assertThat(arcade.onTerminal().typing("1", ":quit").run().leftBehind())
        .contains("arcade resume " + arcade.savedId());
  }
}
