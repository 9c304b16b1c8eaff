package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.ObjectArrays;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games in other languages and lengths. */
final class LanguagesTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new LingoPlugin(), folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --language nl                   | bijbel | BĲBEL  | [B] [IJ] [B] [E] [L]
      --language tr                   | sınır  | SINIR  | [S] [I] [N] [I] [R]
      --language tr                   | sınır  | sinir  | [S]  İ  [N]  İ  [R]
      --language tr --ignore-accents  | sınır  | sinir  | [S]  İ  [N]  İ  [R]
      --language he                   | ספרים  | ספרימ  | The word was
      --language es --ignore-accents  | cañón  | cañon  | The word was CAÑÓN.
      --language es --ignore-accents  | cañón  | canon  | [C] [A]  N  [O] [N]
      --language french               | cœur   | coeur  | The word was COEUR.
      --language fr                   | élève  | eleve  | The word was ÉLÈVE.
      --language fr --no-ignore-accents | élève | eleve | E  [L]  E  [V] [E]
      --language de                   | größe  | grose  | [G] [R]  O   S  [E]
      --language de --ignore-accents  | größe  | grose  | The word was GRÖßE.
      """)
  void aLanguageHasItsOwnLetters(String flags, String secret, String guess, String shown) {
    assertThat(solo(secret, flags + " --guesses any", guess).output()).contains(shown);
  }

  @ParameterizedTest
  @CsvSource({"de, haben, true", "de, about, false", "tr, about, true", "en, haben, false"})
  void theLanguageDecidesWhatIsAcceptedAndWithNoListAnythingIs(
      String tag, String guess, boolean accepted) {
    String output = solo("zorks", "--language " + tag, guess).output();

    assertThat(output.contains("Guess 2 of 5")).isEqualTo(accepted);
    assertThat(output.contains("--language or --guesses any")).isNotEqualTo(accepted);
  }

  @ParameterizedTest
  @CsvSource({"nl, ' I  IJ  J'", "de, ' S  ß  T'", "es, ' N  Ñ  O'"})
  void theTrackerShowsTheLanguagesAlphabet(String tag, String letters) {
    String screen = arcade.onTerminal(200, 55).run("--language", tag, "--seed", "2").lastScreen();

    assertThat(screen.replaceAll("[\\[\\]]", " ")).contains(letters);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "nl", "de", "es", "fr"})
  void aGameInEachLanguageIsPlayedToItsEndAndReviewed(String tag) {
    String output =
        arcade
            .run(
                "--language",
                tag,
                "--length",
                "4,5,6,7,8",
                "--words",
                "5",
                "--players",
                "cpu:expert,cpu:casual",
                "--seed",
                "1")
            .output();

    assertThat(
            output
                .lines()
                .filter(line -> line.contains(", word "))
                .map(line -> StringUtils.countMatches(line, '_') + 1))
        .containsExactly(4, 4, 5, 5, 6, 6, 7, 7, 8, 8);
    assertThat(output).contains("Lingos: ");
    assertThat(arcade.run("review").output())
        .containsPattern("cpu:expert: 5 solved in (\\d+) guesses, \\1 as the expert, 0 ignoring");
  }

  @Test
  void anyLengthTakesAllOfAListAndHintsWorkAtEach() {
    arcade.file("list", "ox\ncat\nphotographer\nphotographic\nphotographed\nunderstanding\n");

    assertThat(arcade.run("words", "--dictionary", "list", "--length", "any").output().lines())
        .hasSize(4);
    assertThat(
            arcade
                .typing(":hint", ":hint", "abcdefghijkl")
                .run("--dictionary", "list", "--length", "12", "--words", "1")
                .output())
        .contains(
            "P" + " _".repeat(11), "3 words still fit. A best guess is PHOTO", "Guess 2 of 5");
    assertThat(arcade.run("bench", "--dictionary", "list", "--length", "any").output())
        .contains("on 4 words", "Missed: 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --dictionary list                | For its words of other lengths too: --length any
      --dictionary list --length 3,5   | 1 usable word of 3 letters, and this game needs 6
      --length 9                       | the built-in words have 4 to 8 letters
      --length 2                       | whole number from 3 to 12
      --language tr                    | For any other, give --dictionary
      --language 42                    | must be a language tag
      --opponent hard                  | easy, casual, medium, expert
      """)
  void whatCannotBeDealtSaysWhatWould(String flags, String message) {
    assertThat(arcade.file("list", "cat\nmango\nbanana\n").run(flags.split(" ", -1)).fault())
        .contains(message);
  }

  @Test
  void aClassSharesOutItsOwnWords() {
    arcade.file("list", "cat\nhorse\nrabbit\nelephant\nfrog\nsparrow\nowl\n");

    String[] flags = {"--preset", "own-words", "--dictionary", "list"};
    assertThat(arcade.run(flags).output()).contains("Team 1, word 1 of 3: ");
    assertThat(arcade.run(ObjectArrays.concat(flags, "--players=Red,Green,Blue")).output())
        .contains("Red, word 1 of 2: ");
  }

  @ParameterizedTest
  @CsvSource({
    "--players=Ann, cpu:medium",
    "--players=Ann --opponent=expert, cpu:expert",
    "'--players=Ann,cpu:easy', cpu:easy"
  })
  void theGameAgainstTheComputerAlwaysSeatsOne(String flags, String computer) {
    arcade.typing("about").run(("--preset computer " + flags).split(" ", -1));

    assertThat(arcade.run("games").output()).containsPattern("Ann, " + computer + " +unfinished");
  }

  @Test
  void onATerminalItAsksForTheLevel() {
    assertThat(
            arcade
                .onTerminal()
                .pressing("\033[H", "Ann\n", "\033[B", "\033[D", "\033[F\n")
                .run("--preset", "computer")
                .lastScreen())
        .contains("> Ann", "Casual computer");
  }

  private Run solo(String secret, String flags, String guess) {
    return arcade
        .file("list", secret)
        .typing(guess)
        .run((flags + " --dictionary list --players Ann --words 1").split(" +", -1));
  }
}
