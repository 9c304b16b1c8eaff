package arcade.internal.setup;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The form that a plugin gets for nothing, even one whose settings are bare defaults. */
final class SettingsFormTest {
  @Test
  void bareDefaultsMakeAForm(@TempDir Path folder) {
    Run run =
        RacePlugin.arcade(folder)
            .onTerminal()
            .pressing("\033[H", "lots\n", "\027" + "2\n", "\n", " ", "\033[F\n", "2\n")
            .run("--preset", "custom");
    assertThat(String.join("\n", run.screens()))
        .containsSubsequence(
            "A race of your own", "The total that wins.", "Must be a whole number", "Ann won");
  }
}
