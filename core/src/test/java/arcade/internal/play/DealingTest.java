package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeds, and the questions of presets. */
final class DealingTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = RacePlugin.arcade(folder);
  }

  @Test
  void aGameOfChanceNamesTheCommandThatDealsItAgain() {
    String first = toTheEnd().run("--head-start", "--goal", "1000").output();
    String command = first.replaceAll("(?s).*Same game: arcade race ([^\n]*).*", "$1");
    assertThat(command).startsWith("--seed ");
    assertThat(toTheEnd().run(command.split(" ", -1)).output()).isEqualTo(first);
  }

  @Test
  void aGameWithoutChanceNamesNoSeed() {
    assertThat(toTheEnd().run("--seed", "7").output()).contains("won").doesNotContain("seed");
  }

  @Test
  void aSeedIsQuotedForTheShell() {
    assertThat(toTheEnd().run("--head-start", "--seed", "Ann's $5").output())
        .contains("--seed 'Ann'\\''s $5'");
  }

  @Test
  void onWindowsItGetsTheOnlyQuotesThatWorkThere() {
    arcade.property("os.name", "Windows 11");

    assertThat(toTheEnd().run("--head-start", "--seed", "Ann's $5").output())
        .contains("--seed \"Ann's $5\"");
  }

  @Test
  void theCommandWorksWithASeedLikeAFlagAndWithItsConfig() {
    arcade.config("race.goal = 900").file("other.conf", "");
    String first =
        toTheEnd().run("--head-start", "--seed=-Dx=1", "--config", "other.conf").output();
    String command = first.replaceAll("(?s).*Same game: arcade race ([^\n]*).*", "$1");

    assertThat(toTheEnd().run(command.split(" ", -1)).output()).isEqualTo(first);
  }

  @Test
  void theDailyGameIsSeededWithTheDate() {
    assertThat(toTheEnd().run("--head-start", "--daily").output())
        .isEqualTo(toTheEnd().run("--head-start", "--seed", "2030-01-02").output());
  }

  @Test
  void aPipeIsAskedNothing() {
    assertThat(arcade.typing("3", "2").run("--preset", "custom").output())
        .startsWith("Total: 0")
        .contains("Bob won");
  }

  @Test
  void aFlagAnswersTheQuestion() {
    assertThat(arcade.onTerminal().run("--preset", "custom", "--goal", "2").lastScreen())
        .contains("Ann adds:");
  }

  @Test
  void leavingAtAQuestionStartsNothing() {
    assertThat(arcade.onTerminal().pressing("\033", "1\n").run("--preset", "custom").output())
        .doesNotContain("adds");
  }

  @Test
  void usersAddAndAmendPresets() {
    arcade.config("race.presets { ours.players = [Cy, Di], sprint.players = [Ed, Flo] }");
    assertThat(arcade.run("--preset", "ours").output()).contains("Cy adds");
    assertThat(arcade.typing("3").run("--preset", "sprint").output()).contains("Ed won");
  }

  private TestArcade toTheEnd() {
    return arcade.typing("3\n".repeat(400));
  }
}
