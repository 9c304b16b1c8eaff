package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The final, in a pipe and against the clock. */
final class FinalTest {

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new LingoPlugin(), folder);
  }

  @Test
  void inAPipeItEndsAfterTenWordsAndSetsNoPersonalBest() {
    List<String> words = words("a");
    String output = arcade.typing(String.join("\n", words)).run(alone("a", "--save")).output();

    assertThat(words).hasSize(10).doesNotHaveDuplicates();
    assertThat(output).containsPattern("Final, word 1: \\w \\w _ _ _").doesNotContain("word 11");
    assertThat(output).contains("Player1 draws ", "Final: 10 words solved");
    assertThat(arcade.run("stats").output()).doesNotContain("at best");
    assertThat(arcade.run("replay").output()).doesNotContain(":end").contains("Final: 10 words");
  }

  @Test
  void oneClockRunsOverAllWordsAndTheBestScoreIsKept() {
    List<String> better = words("a").subList(0, 2);
    List<String> worse = words("b").subList(0, 1);
    arcade.onTerminal();
    for (List<String> solved : List.of(better, worse)) {
      String typed = String.join("\n", solved) + "\n";
      Run run =
          arcade
              .pressing(" ", Duration.ofSeconds(70), typed, Duration.ofSeconds(70))
              .run(alone(solved.equals(better) ? "a" : "b", "--no-motion"));
      assertThat(run.output()).contains("Time is up.");
    }

    assertThat(arcade.run("stats", "--plain").output())
        .contains("lingo (against the clock), Player1: Words solved in two minutes, at best 2");
  }

  @Test
  void theBestOfThePeoplePlaysItAndTheResultStands() {
    String output =
        arcade
            .typing(":pass\n".repeat(15))
            .run("--players", "Ann,cpu:expert", "--words", "1", "--tiebreak", "--final")
            .output();
    assertThat(output).containsSubsequence("wins!", "Ann plays the final.", "Final: ");
    assertThat(arcade.run("games").output()).contains("cpu:expert won");
  }

  /** The first ten words of a seed, seen by passing them in a game that isn't saved. */
  private List<String> words(String seed) {
    String output = arcade.typing(":pass\n".repeat(10)).run(alone(seed, "--no-save")).output();
    return Pattern.compile("was (\\w+)\\.").matcher(output).results().map(m -> m.group(1)).toList();
  }

  private static String[] alone(String seed, String flag) {
    return new String[] {"--preset", "against-the-clock", "--seed", seed, flag};
  }

  @Test
  void noughtIsNoughtHoweverItIsWritten() {
    assertThat(arcade.run("--words", "00", "--no-final").fault())
        .isEqualTo(arcade.run("--words", "0", "--no-final").fault());
    assertThat(arcade.run("--words", "00", "--final", "--players", "Ann").status()).isZero();
  }
}
