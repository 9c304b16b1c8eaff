package arcade.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;

import arcade.dice.Dice;
import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line. */
final class HostTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void helpFollowsFromTheDeclarations() {
    assertThat(arcade.run("--help").output())
        .containsIgnoringWhitespaces("--goal N The total that wins. Default: 10")
        .containsSubsequence(
            "Count up to the goal.", "A short race", "--goal", "review", "--no-save");
    assertThat(arcade.run("review", "-h").output()).contains("race review [ID]", "--heading TEXT");
    assertThat(arcade.run("resume", "--help").output()).contains("--undo");
  }

  @Test
  void helpAndVersionWorkWithABrokenConfigFile() {
    arcade.config("race {");
    assertThat(arcade.run("--help").output()).startsWith("Usage:");
    assertThat(arcade.run("stats", "--version").output()).matches("arcade \\d+\\.\\d+\\.\\d+\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --gaol 3         | Unknown flag --gaol. Did you mean --goal?
      --goal           | --goal needs a value.
      --seed --computer | --seed needs a value.
      --seed f\uFFFDte | --seed: Java couldn't read its accents in this locale
      --players é,e\u0301 | --players: é is there twice
      --goal 1.5       | --goal: must be a whole number from 1 to 1000, not "1.5".
      --color pink     | --color: must be one of auto, always, never
      --players A,a    | --players: a is there twice
      --players A,,B   | --players: the list has an empty entry.
      --preset sprnt   | Did you mean sprint?
      --seed 1 --daily | leave out --seed
      --config gone    | gone: there is no such file
      stast            | Did you mean stats?
      stats now        | Unexpected argument: now.
      resume nothing   | No saved game has the id nothing.
      resume           | There is no unfinished game.
      """)
  void aWrongCommandLineIsRefusedWithItsCause(String line, String message) {
    assertThat(arcade.run(line.split(" ", -1)).fault()).contains(message);
  }

  @Test
  void aToolGetsItsOptionsAndTheSavedGame() {
    arcade.typing("2").run();
    assertThat(arcade.run("review").output()).isEqualTo("Standing\nTotal: 2\n");
    assertThat(arcade.run("review", arcade.savedId(), "--heading=Now").output())
        .startsWith("Now\n");
  }

  @Test
  void progressShowsOnlyOnATerminal() {
    arcade.typing("2").run();
    assertThat(arcade.run("review").err()).isEmpty();
    assertThat(arcade.onTerminal().run("review").err()).contains("#.", "50%");
  }

  @Test
  void aGameThatThrowsIsNamedAndItsMovesAreKept() {
    assertThat(arcade.typing("1", "boom").run().fault()).contains("The game race", "a bug");
    assertThat(arcade.run("resume").output()).startsWith("Total: 1\n");
  }

  @Test
  void anErrorInAGameIsNamedToo(@TempDir Path folder) {
    assertThat(TestArcade.alone(new Dice(), folder).typing("error").run().fault())
        .contains("The game dice", "a bad bug");
  }

  @Test
  void aClosedPipeEndsTheRunQuietly() throws IOException {
    assertThat(runWithFailingOutput("Broken pipe")).isEqualTo(new Run(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"No space left on device", "File too large", "Disk quota exceeded"})
  void anyOtherFailedWriteIsAFault(String reason) throws IOException {
    assertThat(runWithFailingOutput(reason).fault()).contains(reason);
  }

  private Run runWithFailingOutput(String reason) throws IOException {
    OutputStream out = mock();
    doThrow(new IOException(reason)).when(out).write(any(byte[].class));
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Host.alone(new RacePlugin()).run(arcade.environment(out, err), List.of());
    return new Run(status, "", err.toString(UTF_8));
  }
}
