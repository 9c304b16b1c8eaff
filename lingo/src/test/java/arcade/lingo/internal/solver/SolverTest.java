package arcade.lingo.internal.solver;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.LingoPlugin;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Words;
import arcade.lingo.internal.words.Word;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The computer players, through the bench. */
final class SolverTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new LingoPlugin(), folder);
  }

  @Test
  void theExpertMatchesAnExhaustiveSearchOnSmallLists() {
    Random random = new Random(4);
    for (int trial = 0; trial < 20; trial++) {
      List<Word> words =
          Stream.generate(() -> Words.random(random, 3)).distinct().limit(30).toList();
      int least =
          words.stream().collect(groupingBy(word -> word.key(0))).values().stream()
              .mapToInt(secrets -> leastGuesses(secrets, words, Knowledge.GUESSES))
              .sum();
      assertThat(
              bench(
                  words.stream().map(Word::spelling).collect(joining("\n")),
                  "--guesses",
                  "dictionary"))
          .as("%s", words)
          .contains("Total guesses: " + least + "\nMissed: 0\n");
    }
  }

  @Test
  void theExpertSpendsAGuessToTellRhymesApartWhichHardModeForbids() {
    String rhymes = "sabed saced saded safed saged sahed sajed saked";
    arcade.file("probes", "bcfgh\n");
    assertThat(bench(rhymes, "--guesses", "probes")).contains("Missed: 0\n");
    assertThat(bench(rhymes, "--guesses", "probes", "--hard-mode")).contains("Missed: 3\n");
  }

  @Test
  void theLevelsDifferInStrengthOnTheBuiltInList() {
    assertThat(solveRate("cpu:easy")).isBetween(62.0, 71.0);
    assertThat(solveRate("cpu:casual")).isBetween(79.0, 88.0);
    assertThat(solveRate("cpu:medium")).isBetween(95.0, 99.0);
    assertThat(solveRate("cpu:expert")).isEqualTo(100.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "nl", "de", "es", "fr"})
  void theExpertMissesNoBuiltInWordOfAnyLength(String tag) {
    assertThat(arcade.run("bench", "--language", tag, "--length", "any").output())
        .contains("Missed: 0\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4, 5, 6, 7, 8, 10, 12})
  void theTableAgreesWithPlainFeedback(int length) {
    Random random = new Random(length);
    List<Word> words =
        Stream.generate(() -> Words.random(random, 5, length))
            .distinct()
            .limit(60)
            .sorted()
            .toList();
    GuessIndex index = new GuessIndex(words);

    for (Word secret : words) {
      char[] row = index.row(secret);
      assertThat(words)
          .allMatch(guess -> row[index.indexOf(guess)] == (char) Feedback.code(secret, guess));
    }
  }

  @Test
  void twoComputersOfOneLevelPlayEachOtherInHardMode() {
    assertThat(arcade.run("--players", "cpu:easy,cpu:easy", "--hard-mode", "--seed", "1").output())
        .containsPattern("Guess 1 of 5: [a-z]{5}\n")
        .containsPattern("Lingos: cpu:easy \\d+, cpu:easy#2 \\d+");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--final", "--no-final"})
  void theWeakerLevelsKeepTheBonusLettersOfAShowInHardMode(String flag) {
    assertThat(
            arcade
                .run(
                    "--players",
                    "cpu:easy,cpu:casual",
                    "--show",
                    "--hard-mode",
                    "--seed",
                    "1",
                    flag)
                .output())
        .contains("takes over", "Word 12 of 12");
  }

  private double solveRate(String level) {
    return Double.parseDouble(
        arcade
            .run("bench", "--players", level, "--seed", "1")
            .output()
            .replaceAll("(?s).*Solved: |%", ""));
  }

  private String bench(String words, String... flags) {
    return arcade
        .file("list", words)
        .run(
            Stream.concat(Stream.of("bench", "--dictionary", "list"), Stream.of(flags))
                .toArray(String[]::new))
        .output();
  }

  /** Tries every guess in every position. */
  private static int leastGuesses(List<Word> secrets, List<Word> guesses, int guessesLeft) {
    if (guessesLeft == 0) {
      return Cost.MISS;
    }
    int least = secrets.size() == 1 ? 1 : Cost.MISS;
    for (Word guess : guesses) {
      Map<Integer, List<Word>> groups =
          secrets.stream().collect(groupingBy(secret -> Feedback.code(secret, guess)));
      if (groups.size() > 1) {
        int rest =
            groups.entrySet().stream()
                .filter(group -> group.getKey() != Feedback.solved(5))
                .mapToInt(group -> leastGuesses(group.getValue(), guesses, guessesLeft - 1))
                .sum();
        least = Math.min(least, secrets.size() + rest);
      }
    }
    return least;
  }
}
