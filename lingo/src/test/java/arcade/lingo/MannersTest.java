package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the arcade never says. A mild oath stands in for worse words. */
final class MannersTest {
  private static final String RHYMES = "saced\nsared\nsaped\nsayed\nsaked\n";

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade =
        TestArcade.alone(new LingoPlugin(), folder)
            .config("lingo { dictionary = list, players = Ann, words = 1 }");
  }

  @Test
  void noHintIsOffensiveThoughItWouldBeTheBestGuess() {
    arcade.file("conf/list", RHYMES).file("rude", "prick\n").file("clean", "prack\n");

    assertThat(hint("clean")).contains("PRACK");
    assertThat(hint("rude")).contains("A best guess is SA").doesNotContain("PRICK");
    assertThat(arcade.run("bench", "--guesses", "rude").output())
        .isEqualTo(arcade.run("bench", "--guesses", "clean").output());
  }

  @Test
  void norIsItInAnotherLanguage() {
    arcade
        .file("conf/list", "samax\nsarax\nsadax\nsaeax\nsazax\n")
        .file("rude", "merde\n")
        .file("clean", "merdo\n");
    assertThat(hint("clean")).contains("A best guess is MERDO.");
    assertThat(hint("rude")).contains("A best guess is SA").doesNotContain("MERDE");
  }

  @Test
  void aComputerPassesOverTheOffensiveWordThatItWouldOtherwisePlay() {
    arcade.file("conf/list", RHYMES).file("rude", "prick\n").file("clean", "prack\n");
    assertThat(arcade.run("--players", "cpu:expert", "--guesses", "clean").output())
        .contains("Guess 1 of 5: prack");
    assertThat(arcade.run("--players", "cpu:expert", "--guesses", "rude").output())
        .contains("Guess 1 of 5: sa")
        .doesNotContainIgnoringCase("prick");
  }

  @Test
  void aPoliteGameRefusesSuchAGuessWithoutRepeatingIt() {
    arcade.file("conf/list", "crane\n");

    assertThat(arcade.typing("prick").run("--polite").output())
        .contains("isn't used in this game")
        .doesNotContainIgnoringCase("prick");
    assertThat(arcade.typing("prick").run().output()).contains("Guess 2 of 5");
  }

  @Test
  void aReviewDoesNotRepeatItEither() {
    arcade.file("conf/list", "crane\n").typing("prick", "crane").run();

    assertThat(arcade.run("review").output()).contains(" *  [*]  *  (*)  * ");
  }

  @Test
  void aUsersOwnSecretsAreTheirs() {
    arcade.file("conf/list", "prick\n").typing(":hint", ":hint", "prick");

    assertThat(arcade.run("--polite").output())
        .contains("A best guess is PRICK.", "The word was PRICK.");
  }

  private String hint(String guesses) {
    return arcade.typing(":hint", ":hint").run("--guesses", guesses).output();
  }
}
