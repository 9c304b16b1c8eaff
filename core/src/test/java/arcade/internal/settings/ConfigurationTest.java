package arcade.internal.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where settings come from, and what is said about wrong ones. */
final class ConfigurationTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void eachSourceBeatsTheOneBefore() {
    assertThat(inForce("race.goal")).endsWith("10 default");
    arcade.config("\nrace.goal = 20");
    assertThat(inForce("race.goal")).contains(" 20 ").endsWith("application.conf:2");
    arcade.property("race.goal", "30");
    assertThat(inForce("race.goal")).endsWith("30 -Drace.goal");
    assertThat(inForce("race.goal", "-Drace.goal=31")).endsWith("31 -Drace.goal");
    assertThat(inForce("race.goal", "--preset", "sprint")).contains(" 3 ", "sprint");
    assertThat(inForce("race.goal", "--preset", "sprint", "--goal", "40")).endsWith("40 --goal");
  }

  @Test
  void theNamedFileBeatsTheWorkingFoldersWhichBeatsTheInstalledOne() {
    arcade
        .file("home/conf/application.conf", "race.goal = 1")
        .property("arcade-home", folder + "/home");
    assertThat(inForce("race.goal")).contains(" 1 ");
    arcade.config("race.goal = 2");
    assertThat(inForce("race.goal")).contains(" 2 ");
    arcade
        .file("three", "race.goal = 3")
        .file("four", "race.goal = 4")
        .property("config.file", "three");
    assertThat(inForce("race.goal")).contains(" 3 ");
    assertThat(inForce("race.goal", "--config", "four")).contains(" 4 ");
  }

  @Test
  void aGamesSeedBeatsTheArcadesAndStaysAsWritten() {
    arcade.config("arcade.seed = 007");
    assertThat(inForce("race.seed")).contains(" 007 ");
    arcade.config("arcade.seed = 007, race.seed = birthday");
    assertThat(inForce("race.seed")).contains(" birthday ");
  }

  @Test
  void aSwitchInTheFileCanBeTurnedOff() {
    arcade.config("race.computer = yes");
    assertThat(inForce("race.computer", "--no-computer")).contains(" false ");
  }

  @Test
  void aPathInTheFileIsRelativeToTheFile() {
    arcade.config("race.motto = m.txt").file("conf/m.txt", "Beside").file("m.txt", "Here");
    assertThat(arcade.run().output()).startsWith("Beside");
    assertThat(arcade.run("--motto", "m.txt").output()).startsWith("Here");
  }

  @Test
  void aFileSavedOnWindowsReadsTheSame() {
    arcade.config("\uFEFF# Mine\r\nrace {\r\n  goal = 7\r\n}\r\n");
    assertThat(inForce("race.goal")).contains(" 7 ");
  }

  @Test
  void aGameAloneDoesNotMindAnotherGamesSection() {
    assertThat(arcade.config("chess.clock = 5").run()).isEqualTo(arcade.config("").run());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      race.gaol = 3                    | :2: race.gaol: unknown key. Did you mean race.goal?
      arcade.sead = 3                  | :2: arcade.sead: unknown key. Did you mean arcade.seed?
      rase.goal = 3                    | :2: rase: unknown section. Did you mean race?
      goal = 3                         | :2: goal: unknown key. Did you mean race.goal?
      race.goal = 99999999999999999999 | :2: race.goal: must be a whole number from 1 to 1000
      race.goal = [1]                  | :2: race.goal: must be a single value
      race.computer = maybe            | :2: race.computer: must be true or false
      race.motto = gone.txt            | :2: race.motto: Can't read
      race.motto = "C:\\words.txt"     | :2: a single backslash
      race.motto = "C:\\new.txt"       | :2: race.motto: a single backslash
      race.motto = C:\\words.txt       | :2: a single backslash
      race.players = Ann, Bob: x: y    | :2: can't read this line
      """)
  void aWrongLineIsNamedWithItsFileAndKey(String line, String message) {
    assertThat(arcade.config("# Mine\n" + line).run().fault())
        .contains("application.conf", message);
  }

  @Test
  void anIncludeIsReadAndAFaultInItNamesIt() {
    arcade.file("main.conf", "include \"inc.conf\"").file("inc.conf", "race.goal = 7");
    assertThat(inForce("race.goal", "--config", "main.conf")).contains(" 7 ", "inc.conf:1");

    arcade.file("inc.conf", "\n\nrace.goal = ]");
    assertThat(arcade.run("--config", "main.conf").fault())
        .contains("inc.conf:3: ", "race.goal = ]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"players = Ann,Bob", "goal = ${PATH}", "goal = ${PATH}x"})
  void theLineIsTheOneThatIsWrong(String line) {
    assertThat(arcade.config("race {\n" + line + "\n\n# More\n}\n").run().fault())
        .contains("application.conf:2: ");
  }

  @Test
  void endlessNestingIsRefused() {
    assertThat(arcade.config("a {".repeat(100_000)).run().fault()).contains("too deeply");
  }

  @Test
  void aFileThatWouldBeMisreadIsRefused() {
    assertThat(arcade.config("# Mine\rrace.goal = 3\r").run().fault()).contains("CR alone");
    assertThat(
            arcade.file("wide", "race.goal = 3".getBytes(UTF_16)).run("--config", "wide").fault())
        .contains("isn't UTF-8");
  }

  @Test
  void aTypeGivesASettingItsHelpAndItsCheck() {
    assertThat(arcade.run("--help").output())
        .contains("--laps N|endless", "--theme standard|high-contrast");
    assertThat(arcade.run("--laps", "Endless").output()).startsWith("Total");
    assertThat(arcade.run("--laps", "4").fault())
        .contains("--laps: must be endless or a whole number from 1 to 3, not \"4\".");
  }

  private String inForce(String key, String... flags) {
    String[] arguments =
        Stream.concat(Stream.of("config"), Stream.of(flags)).toArray(String[]::new);
    return arcade
        .run(arguments)
        .output()
        .lines()
        .filter(line -> line.startsWith(key + " "))
        .findFirst()
        .orElseThrow()
        .replaceAll(" +", " ");
  }
}
