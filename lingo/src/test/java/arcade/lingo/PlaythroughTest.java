package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games against their frozen transcripts and files, which later releases must keep to. */
final class PlaythroughTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new LingoPlugin(), folder);
  }

  @Test
  void aSeededGamePlaysAsItAlwaysHas() {
    assertThat(arcade.typing(resource("golden.in")).run("--seed", "golden"))
        .isEqualTo(new Run(0, resource("golden.out"), ""));
  }

  @Test
  void aVersionOneFileReplaysAndResumes() {
    arcade.file("data/games/old.json", resource("version-1.json"));
    assertThat(arcade.run("replay").output()).isEqualTo(resource("version-1.out"));
    assertThat(arcade.typing("fjord").run("resume").output())
        .contains("Guess 2 of 5: ", "Guess 3 of 5: ");
    assertThat(arcade.run("review").output()).contains("Words left: ", "Summary");
  }

  @ParameterizedTest
  @ValueSource(strings = {"version-2-show", "version-2-final", "version-2-clock"})
  void aVersionTwoDealReplaysAndIsReviewedAcrossItsTimeouts(String name) {
    arcade.file("data/games/old.json", resource(name + ".json"));
    assertThat(arcade.run("replay").output())
        .isEqualTo(resource(name + ".out"))
        .contains("Time is up");
    assertThat(arcade.run("review").output()).contains("Words left: ", "Summary");
  }

  @Test
  void aVersionThreeDealReplays() {
    arcade.file("old.json", resource("version-3.json"));
    assertThat(arcade.run("replay", "old.json").output())
        .isEqualTo(resource("version-3.out"))
        .contains("Play-off word 2");
  }

  @Test
  void theSpareWordsOfAVersionFourDealStillScoreNothing() {
    arcade
        .attachment("apple\nbread\ncrane\n")
        .file("data/games/old.json", resource("version-4-spare.json"));
    assertThat(arcade.run("replay").output())
        .isEqualTo(resource("version-4-spare.out"))
        .contains("for no score");
  }

  @Test
  void thoseOfAVersionFiveDealAreOpen() {
    arcade
        .attachment("apple\nbread\ncrane\n")
        .file("data/games/old.json", resource("version-5.json"));
    assertThat(arcade.run("replay").output()).contains("Open word 1 of 1", "1. A  2 words");
  }

  @Test
  void aSavedClassGameKeepsItsSeatsClocksAndRuleOnHints() {
    arcade.file("data/games/old.json", resource("version-3-class.json"));
    assertThat(arcade.typing(":hint").run("resume").output()).contains("Hints are off");
    assertThat(arcade.onTerminal().run("resume").lastScreen()).contains("40 s");
    assertThat(arcade.run("games").output()).contains("Flo");
  }

  @Test
  void aSavedChallengeKeepsItsWordAndCode() {
    String word = "zanzibar";
    arcade
        .attachment(word + "\n")
        .file("data/games/old.json", resource("version-3-challenge.json"));
    assertThat(arcade.typing(word).run("resume").output())
        .contains("The word was ZANZIBAR.", "Lingo challenge CYJ7SE-JNZG77-ECK8PN");
  }

  @Test
  void aGameResumesWithItsGuessesInViewAfterItsDictionaryHasChanged() {
    arcade
        .file("list", "zorks\n")
        .typing("zones")
        .run("--dictionary", "list", "--players", "Ann", "--words", "1");
    assertThat(arcade.file("list", "").typing("zorks").run("resume").output())
        .containsSubsequence("[Z] [O]  N   E  [S]", "Guess 2 of 5: ", "The word was ZORKS.");
  }

  @Test
  void replayShowsNoWordThatIsNotOver() {
    arcade
        .file("list", "zorks\n")
        .typing("zones")
        .run("--dictionary", "list", "--players", "Ann", "--words", "1");
    assertThat(arcade.run("replay").output()).contains("zones").doesNotContainIgnoringCase("zorks");
  }

  @Test
  void aGuessIsNeverTakenBack() {
    assertThat(arcade.typing("about", ":undo").run().output())
        .endsWith("can't be taken back.\nGuess 2 of 5: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --dictionary list              | list has 5 usable words, and this game needs 12.
      --dictionary list              | The most that works is --words 2.
      --dictionary list --skip-names | --skip-names dropped 2.
      --players a,b,c,d,e,f,g,h,i    | one to eight seats, not 9
      --players cpu:genius           | cpu:easy, cpu:casual, cpu:medium and cpu:expert
      --show --players Ann           | --show needs two seats or more
      --final --words 0              | the final alone is for one player
      --words 51                     | from 0 to 50
      --guesses all                  | must be builtin, dictionary, any or a file
      """)
  void aGameThatCannotBeDealtSaysWhy(String flags, String message) {
    arcade.file("list", "mango\nlemon\npeach\nSusan\nPeter\n");
    assertThat(arcade.run(flags.split(" ", -1)).fault()).contains(message);
  }

  @ParameterizedTest
  @CsvSource({
    "builtin, about, true",
    "builtin, qqqqq, false",
    "dictionary, about, false",
    "dictionary, zorks, true",
    "any, qqqqq, true",
    "extra, blorp, true",
    "extra, about, false"
  })
  void theGuessesSettingSaysWhatIsAccepted(String setting, String guess, boolean accepted) {
    arcade.file("list", "zorks\n").file("extra", "blorp\n").typing(guess);
    String output =
        arcade
            .run("--dictionary", "list", "--players", "Ann", "--words", "1", "--guesses", setting)
            .output();
    assertThat(output.contains("not in the word list")).isNotEqualTo(accepted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "words": 2    | "words": 3
      "birth"       | "birth's"
      "draws": \\[  | "draws": [99,
      "moves": \\[  | "moves": ["four",
      "moves": \\[  | "moves": [":hint 1 BIRTH more",
      """)
  void aFileThatNoGameCouldHaveWrittenIsDamaged(String pattern, String replacement) {
    arcade.file("old.json", resource("version-1.json").replaceFirst(pattern, replacement));
    assertThat(arcade.run("replay", "old.json").fault()).contains("old.json is damaged");
  }

  private static String resource(String name) {
    return TestArcade.resource(PlaythroughTest.class, name);
  }
}
