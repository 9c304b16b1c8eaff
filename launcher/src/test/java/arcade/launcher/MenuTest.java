package arcade.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The menu, with the real games behind it. */
final class MenuTest {
  private static final String BINGO_PROMPT = "Game Host call (0 to exit): ";
  private static final String LINGO_PROMPT = "Guess 1 of 5: ";
  private static final String DOWN = "\033[B";

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = new TestArcade(Main.host(), folder);
  }

  @Test
  void itListsGamesAndPresetsAndEndsWithTheInput() {
    assertThat(arcade.run().output())
        .containsSubsequence(
            "1  Lingo",
            "4    Lingo against the computer",
            "11    Lingo with your own words",
            "2  Bingo",
            "9    Bingo night",
            "0  Quit")
        .doesNotContain("Resume");
  }

  @Test
  void aWholeRunCanBePipedInByNumberOrName() {
    assertThat(
            arcade
                .typing("BINGO", "24 2 8 1 25", "chess", "1", ":quit", "0", "bingo")
                .run()
                .output())
        .containsSubsequence("Player1 Bingo!", "Arcade", "not on the menu", LINGO_PROMPT, "Arcade")
        .containsOnlyOnce("Player1 Bingo!")
        .endsWith("Choose by number or name: \n");
  }

  @Test
  void everyPresetStartsWithItsDefaults() {
    for (int line = 3; line <= 9; line++) {
      Run run = arcade.typing(Integer.toString(line), "", "").run();
      assertThat(run.err()).isEmpty();
      assertThat(run.output()).as("line %d", line).containsAnyOf(LINGO_PROMPT, "(0 to exit): ");
    }
  }

  @Test
  void aWrongAnswerAsksThatOneQuestionAgain() {
    Run run = arcade.typing("9", "winter", "many", "30").run();

    assertThat(run.err()).startsWith("cards: must be a whole number");
    assertThat(run.output())
        .containsOnlyOnce("deck (Enter")
        .contains("Deck winter", "Cards in play: 30");
  }

  @Test
  void arrowKeysReachAWayToPlayAndAGameEndsInTheMenu() {
    Run run = arcade.onTerminal().pressing(DOWN, "\n", DOWN.repeat(2), "\n", "\n", ":quit\n").run();

    assertThat(run.screens())
        .anyMatch(screen -> screen.contains("Lingo solo") && screen.contains("Start"))
        .anyMatch(screen -> screen.contains(LINGO_PROMPT.strip()) && !screen.contains("Player2"));
    assertThat(run.lastScreen()).contains("The same as last time", "Past games", "Quit");
  }

  @Test
  void aLongMenuScrolls() {
    arcade.config(
        IntStream.range(0, 30).mapToObj(n -> "bingo.presets.p" + n + " {}").collect(joining("\n")));
    List<String> screens =
        arcade.onTerminal().pressing(DOWN + DOWN + "\n", "\033[6~".repeat(5)).run().screens();

    assertThat(screens.get(1)).contains("Bingo night", "more").doesNotContain("p29");
    assertThat(screens.get(2)).contains("p29").doesNotContain("p10");
  }

  @Test
  void savedGamesCanBeReviewedReplayedAndCounted() {
    arcade
        .typing("fjord\n".repeat(5))
        .run("lingo", "--players", "Ann", "--words", "1", "--seed", "1");
    Run run = arcade.onTerminal().typing("g", "", "review", "", "g", "1", "replay", "0", "s").run();

    assertThat(String.join("\n", run.screens()))
        .containsSubsequence(
            "0 of 1 solved", "Words left:", "Enter for move 1 of 5", "Ann: Guesses per word");
  }

  @Test
  void aUsersPresetIsOffered() {
    arcade.config("lingo.presets.class { title = Class 3, players = Zoe }");
    assertThat(arcade.typing("class 3").run().output()).contains("  Class 3\n", "Zoe's Board:");
  }

  @Test
  void aGameThatWasLeftCanBeResumed() {
    assertThat(arcade.typing("bingo", "24 2 8 1 0", "r", "25").run().output())
        .containsSubsequence("r  Resume", "Player1 Bingo!");
  }

  @Test
  void resumeIsNotOfferedOnceEveryGameIsOver() {
    assertThat(arcade.typing("bingo", "24 2 8 1 25").run().output())
        .contains("Saved games")
        .doesNotContain("Resume");
  }

  @Test
  void anEveningThatStoppedOnItsResultGoesOn() {
    arcade.onTerminal().typing(":next").run("bingo", "--preset", "caller");
    assertThat(arcade.typing("r", "p", "").run().screens())
        .anyMatch(screen -> screen.contains("Continue"))
        .anyMatch(screen -> screen.contains("Game 2."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lingo.wrods = 3",
        "lingo.dictionary = gone.txt",
        "lingo.dictionary = \"C:\\new.txt\""
      })
  void aFaultInOneGameLeavesTheOtherWorking(String line) {
    Run run = arcade.config(line).typing("lingo", "bingo").run();
    assertThat(run.err()).contains("application.conf:1: lingo.");
    assertThat(run.output()).contains(BINGO_PROMPT).doesNotContain(LINGO_PROMPT);
  }

  @Test
  void theShippedConfigFileChangesNothing() {
    Run run = arcade.run("config", "--config", Project.file("conf/application.conf").toString());
    assertThat(run.output().lines().skip(3))
        .isNotEmpty()
        .allMatch(line -> line.endsWith("default"));
  }
}
