package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The messages in other languages, and the screen reader. */
final class LanguagesTest {
  private static final Pattern ENGLISH =
      Pattern.compile("(?i)\\b(the|and|with|your?|word|guess|card|player|called|pattern)\\b");

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = SampleFiles.arcade(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"arcade/spi", "arcade/launcher", "arcade/lingo/internal", "arcade/bingo/internal"})
  void everyBundleHasEveryKeyWithTheSamePlaceholders(String folder) throws IOException {
    Map<String, Set<String>> english = placeholders(folder, "");
    for (String language : List.of("_nl", "_de", "_es", "_fr")) {
      assertThat(Maps.difference(english, placeholders(folder, language)))
          .as(language)
          .hasToString("equal");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"nl", "de", "es", "fr"})
  void everyWayToPlayIsFreeOfEnglishAndFitsTheScreen(String language) {
    for (String way :
        List.of(
            "lingo --preset show",
            "lingo --preset for-a-class",
            "lingo --preset solo",
            "bingo --preset night",
            "bingo --preset items",
            "bingo --preset computer")) {
      Run run =
          arcade
              .onTerminal()
              .pressing("\033[F\n", " ", ":help\n", ":pass\n".repeat(6), "\n", ":check 1\n", "\4")
              .run((way + " --no-motion --seed 1 --messages " + language).split(" ", -1));
      assertThat(run.status()).isZero();
      for (String screen : run.screens()) {
        // The command under a form is left for the terminal to wrap, so that it can be copied.
        String shown = screen.replaceAll("(?s)\narcade .*", "");
        assertThat(shown.replaceAll(":\\w+|--\\w+", "")).doesNotContainPattern(ENGLISH);
        assertThat(Text.of(shown).width()).isLessThanOrEqualTo(80);
      }
    }
  }

  @Test
  void theSystemsLanguageIsSpokenOnATerminalAlone() {
    arcade.variable("LANG", "nl_BE.UTF-8");
    assertThat(arcade.run("lingo").output()).contains("Guess 1 of 5: ");
    assertThat(String.join("\n", arcade.onTerminal().pressing("show\n").run().screens()))
        .contains("Stoppen", "Nederlands", "--language nl");
    assertThat(arcade.run("lingo", "--messages", "tlh").fault()).contains("tlh");
  }

  @Test
  void optionsOffersEachLanguageUnderItsOwnNameAndTurnsToItAtOnce() {
    assertThat(
            String.join(
                "\n",
                arcade
                    .onTerminal()
                    .pressing("\033[A\033[A\n\033[H", " ", " ", " ", " ", " ")
                    .run()
                    .screens()))
        .containsSubsequence(
            "‹ English ›",
            "‹ Nederlands ›",
            "Sprache",
            "‹ Deutsch ›",
            "‹ Español ›",
            "‹ Français ›");
  }

  @Test
  void datesFollowTheLanguage() {
    arcade.typing(":pass\n".repeat(5));
    assertThat(
            arcade
                .run("lingo --daily --players Ann --words 1 --messages de".split(" ", -1))
                .output())
        .contains("2. Januar 2030");
    assertThat(arcade.run("games", "--messages", "fr").output()).contains("02/01/2030 03:0");
    assertThat(arcade.run("games").output()).contains("2030-01-02 03:0");
  }

  /** Each word is reviewed on a thread of its own. */
  @Test
  void aReviewIsInOneLanguageWhateverWasSpokenBefore() {
    arcade.typing("about\n".repeat(60)).run("lingo", "--seed", "1");
    assertThat(arcade.run("lingo", "review").output()).contains("Words left");
    assertThat(arcade.run("lingo", "review", "--messages", "nl").output())
        .doesNotContain("Words left");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nl", "de", "es", "fr"})
  void largeTypeHasEveryCharacterOfEveryBanner(String language) throws IOException {
    for (String folder : List.of("arcade/spi", "arcade/lingo/internal", "arcade/bingo/internal")) {
      assertThat(
              Maps.filterKeys(
                      bundle(folder, "_" + language),
                      key ->
                          key.matches(
                              "banner\\..*|ball\\..*|clock\\.(ready|paused)|wins|draw|final\\.title"))
                  .values())
          .isNotEmpty()
          .allMatch(
              words ->
                  Banner.of(Style.HEADING, words.replace("{0}", "Ann"), new Canvas(80, 4)).height()
                      == 4);
    }
  }

  @Test
  void aGameSavedInOneLanguageGoesOnInAnother() {
    arcade.typing("24 2 8 1").run("bingo", "--players", "Ann,Bob", "--messages", "de");
    assertThat(arcade.typing("25").run("resume", "--messages", "es").output())
        .contains("¡Bingo para Ann!");
    assertThat(arcade.run("replay").output()).contains("Ann Bingo!");
  }

  @Test
  void aScreenReaderGetsAWholeShowFromTheMenuInWords() {
    String heard =
        arcade
            .typing(
                "2",
                "7",
                "1",
                "Ann, Computer: expert",
                "",
                "fjord",
                ":letters",
                ":board",
                ":pass\n".repeat(200))
            .run("--screen-reader", "--seed", "1")
            .output();
    assertThat(heard)
        .containsSubsequence(
            "2: Lingo",
            "Clock, none",
            "5 letters: F, blank",
            "F right place, J absent",
            "Not in the word: ",
            "Row 1: ",
            " wins!",
            "p: Play again")
        .doesNotContainPattern("[_\\[\u2500-\u25FF\033]|XX");
  }

  @Test
  void aCallSaysWhichCardsItMarked() {
    assertThat(arcade.typing("24", ":board", "2 8 1 25").run("bingo", "--screen-reader").output())
        .containsSubsequence(
            "Call 1: 24",
            "Marked for Player1, Player2.",
            "Row 1: 24 marked, 2, 8",
            "Row 1 needs 2, 8, 1, 25.",
            "Player1 Bingo!")
        .doesNotContain("XX");
  }

  /** The messages in a folder, of the file whose name has this ending. */
  static Map<String, String> bundle(String folder, String language) throws IOException {
    Properties bundle = new Properties();
    bundle.load(
        new StringReader(
            Resources.toString(
                Resources.getResource(folder + "/messages" + language + ".properties"), UTF_8)));
    return Maps.fromProperties(bundle);
  }

  private static Map<String, Set<String>> placeholders(String folder, String language)
      throws IOException {
    return Maps.transformValues(
        bundle(folder, language),
        pattern -> {
          assertThat(
                  new MessageFormat(pattern.replace("'", "''"), Locale.ROOT)
                      .format(new Object[] {2, 2, 2, 2, 2, 2}))
              .doesNotContain("{");
          return Pattern.compile("\\{(\\d)")
              .matcher(pattern)
              .results()
              .map(found -> found.group(1))
              .collect(toSet());
        });
  }
}
