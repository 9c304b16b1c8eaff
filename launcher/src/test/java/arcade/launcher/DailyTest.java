package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Today's Lingo: one go a day, and a streak of days. */
final class DailyTest {
  private static final String TODAYS_LINGO = "today's word game";
  private static final String ALL_MISSED = ":pass\n".repeat(30);

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = new TestArcade(Main.host(), folder);
  }

  @Test
  void theMenuResumesItAndThenShowsItsResult() {
    arcade.typing(TODAYS_LINGO, ":pass", ":pass").run();
    assertThat(arcade.typing(TODAYS_LINGO).run().output()).contains("Guess 3 of 5: ");
    arcade.typing(TODAYS_LINGO, ":pass\n".repeat(28)).run();

    assertThat(arcade.typing(TODAYS_LINGO).run().output())
        .contains("Lingo 2030-01-02", "X X X X X X  Player1")
        .doesNotContain("Guess 1", "repeat");
    assertThat(arcade.savedFiles()).hasSize(1);
  }

  @Test
  void aRepeatSaysSoAndDoesNotCount() {
    assertThat(playDaily()).doesNotContain("a repeat");
    assertThat(playDaily()).contains("a repeat");
    assertThat(figures("daily lingo")).isEqualTo("1 0 0 1 1");
  }

  @Test
  void itsResultLeadsWithTheStreakAndTheWordsSolved() {
    playDaily();
    arcade.at("2030-01-03T09:00Z").onTerminal().config("arcade.motion = false");

    assertThat(arcade.pressing(ALL_MISSED).run("lingo", "--preset", "daily").lastScreen())
        .containsSubsequence("Streak: 2 days", "Words solved: 0 of 6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nl", "de", "es", "fr"})
  void anUnnamedPlayerIsOnePersonInEveryLanguage(String language) {
    arcade.typing(ALL_MISSED).run("lingo", "--preset", "daily", "--messages", language);

    assertThat(playDaily()).contains("a repeat");
    assertThat(figures("daily lingo")).isEqualTo("1 0 0 1 1");
    assertThat(arcade.typing(TODAYS_LINGO).run().output()).doesNotContain("Guess 1");
  }

  @Test
  void aStreakSurvivesAYearsEndAndAChangeOfZoneButNotAMissedDay() {
    for (String time :
        List.of("2030-12-30T09:00+13:00", "2030-12-31T23:30-10:00", "2031-01-01T23:50+01:00")) {
      arcade.at(time);
      playDaily();
    }
    assertThat(figures("daily lingo")).isEqualTo("3 0 0 3 3");

    arcade.at("2031-01-03T12:00Z");
    assertThat(figures("daily lingo")).isEqualTo("3 0 0 0 3");
    playDaily();
    assertThat(figures("daily lingo")).isEqualTo("4 0 0 1 3");
  }

  @Test
  void eachLanguageIsCountedApartAndSoAreOtherGames() {
    playDaily();
    arcade.typing(ALL_MISSED).run("lingo", "--preset", "daily", "--language", "nl");
    arcade.typing(ALL_MISSED).run("lingo", "--preset", "solo");

    assertThat(figures("daily lingo")).isEqualTo("1 0 0 1 1");
    assertThat(figures("daily lingo (nl)")).isEqualTo("1 0 0 1 1");
    assertThat(figures("lingo")).isEqualTo("1 0 0 0 0");
  }

  private String playDaily() {
    return arcade.typing(ALL_MISSED).run("lingo", "--preset", "daily").output();
  }

  /** Played, won, drawn, the streak and the best streak. */
  private String figures(String kind) {
    String start = kind + " Player1 ";
    return arcade
        .run("stats")
        .output()
        .lines()
        .map(line -> line.strip().replaceAll(" +", " "))
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .findFirst()
        .orElseThrow();
  }
}
