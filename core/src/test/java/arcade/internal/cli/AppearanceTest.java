package arcade.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When there are screens, and when there is colour. */
final class AppearanceTest {
  private static final String GREEN_TILE = "\033[0;38;5;16;48;5;40m[0]\033[0m";
  private static final String ANY_COLOUR = "\033\\[[\\d;]+m";
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void aTerminalGetsAColouredScreenThatPointsToHelp() {
    assertThat(arcade.onTerminal().run().output()).contains(GREEN_TILE, ":help");
  }

  @Test
  void aPipeAndPlainGetTheSameWhateverTheColour() {
    String piped = arcade.run("--color", "always").output();
    assertThat(piped).isEqualTo("Total: 0\nAnn adds: ");
    assertThat(arcade.onTerminal().run("--plain", "--color", "always").output()).isEqualTo(piped);
  }

  @Test
  void colourCanBeTurnedOffAndTheFlagHasTheLastWord() {
    assertThat(arcade.onTerminal().run("--color", "never").output())
        .doesNotContainPattern(ANY_COLOUR);
    assertThat(arcade.variable("NO_COLOR", "1").run().output())
        .contains("[0]")
        .doesNotContainPattern(ANY_COLOUR);
    assertThat(arcade.run("--color", "always").output()).contains(GREEN_TILE);
  }

  @Test
  void aDumbTerminalGetsPlainOutput() {
    assertThat(arcade.onTerminal().variable("TERM", "dumb").run().output())
        .isEqualTo("Total: 0\nAnn adds: ");
  }

  @Test
  void highContrastHasNoGreen() {
    assertThat(arcade.onTerminal().run("--theme", "high-contrast").output())
        .containsPattern(ANY_COLOUR + "\\[0]")
        .doesNotContain(GREEN_TILE);
  }
}
