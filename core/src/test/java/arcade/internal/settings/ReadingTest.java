package arcade.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.saves.SaveFormat;
import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the declared excludes and needs make of settings from different sources. */
final class ReadingTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder).file("motto.txt", "Go!");
  }

  @Test
  void twoFromOneSourceAreRefused() {
    assertThat(arcade.run("--computer", "--alone").fault())
        .startsWith("--alone: this can't go with --computer.");
    assertThat(arcade.run("--alone", "--laps", "endless").fault()).contains("with --laps endless");
    assertThat(arcade.run("--alone", "--laps", "2", "--no-computer").status()).isZero();
  }

  @Test
  void theWeakerOfTwoGivesWayAndIsNotSaved() {
    arcade.config("race.computer = true").typing("1");
    assertThat(arcade.run("--alone").output()).endsWith("Bob adds: ");
    assertThat(SaveFormat.read(arcade.savedFiles().get(0)).setup().flags())
        .containsExactly("--alone");
  }

  @Test
  void aFlagThatLacksWhatItNeedsIsRefusedAndAKeyWaitsForIt() {
    assertThat(arcade.run("--encoding", "UTF-16").fault()).contains("has a use only with --motto");
    arcade.config("race.encoding = UTF-16");
    assertThat(arcade.run().status()).isZero();
    assertThat(arcade.run("--motto", "motto.txt").fault()).contains("isn't UTF-16 text");
  }

  @Test
  void aPresetThatNamesNoSettingIsRefusedWithItsLineAndStopsNothingElse() {
    arcade.config("race.presets.mine {\n form = \"players, gaol\"\n}\nrace.presets.other.gaol = 1");
    assertThat(arcade.run("--preset", "mine").fault())
        .contains("application.conf:2", "gaol is no setting", "goal?");
    assertThat(arcade.run("--preset", "other").fault())
        .contains("application.conf:4", "race.presets.other.goal?");
    assertThat(arcade.run("config").status()).isEqualTo(2);
    assertThat(arcade.run("--preset", "sprint").status()).isZero();
  }
}
