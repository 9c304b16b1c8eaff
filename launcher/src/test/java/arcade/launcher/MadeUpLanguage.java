package arcade.launcher;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Text;
import arcade.testing.internal.Run;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A language in which every word of English is a third longer, and in Cyrillic letters. Latin
 * letters on a screen have then bypassed the catalogues, unless they are the user's own.
 */
final class MadeUpLanguage {
  /** A tag that is reserved for private use. */
  static final String TAG = "qaa";

  static final List<String> CATALOGUES =
      List.of("arcade/spi", "arcade/launcher", "arcade/lingo/internal", "arcade/bingo/internal");

  /** A placeholder's type, a flag or a command, which stay as they are; or else a word. */
  private static final Pattern WORD =
      Pattern.compile("\\{\\d,\\w+|--[a-z-]+|(?<!\\w):[a-z]+|([A-Za-z]+)");

  /** Flags, colon commands, a computer's seat, and the first words of a command for a shell. */
  private static final Pattern COMMAND =
      Pattern.compile(
          "\\barcade(?: (?:lingo|bingo))?(?: (?:cards|odds|decks|recap|review|resume|replay|challenge|hard-words|words|games))?|--caller draw|--[a-z-]+|(?<!\\w):[a-z]+|cpu:[a-z]+");

  /** A command that the terminal itself wraps is one line that is wider than the screen. */
  private static final Pattern WRAPPED = Pattern.compile("(?m)^.*\\barcade .*$");

  /** Lingo's own words are in capitals. */
  private static final Pattern LATIN = Pattern.compile("\\b([A-Z]?[a-z]{3,}|FREE)\\b");

  private static final Pattern CUT = Pattern.compile("\\p{IsCyrillic}[ ,.]*…");

  /** A computer's name may be shortened, and so may a seat's usual name beside its score. */
  private static final Pattern SEAT =
      Pattern.compile(
          cyrillic("Player").substring(0, 2)
              + "[\\p{IsCyrillic}\\d ]{0,12}… +(?=\\d)|"
              + Stream.of("Easy", "Casual", "Medium", "Expert")
                  .map(MadeUpLanguage::cyrillic)
                  .collect(joining("|", "(?:", ")"))
              + "[\\p{IsCyrillic} ,]*…");

  private MadeUpLanguage() {}

  /** Puts its catalogues on the class path, as a translator would. */
  static void install() throws IOException, URISyntaxException {
    Path classes =
        Path.of(MadeUpLanguage.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    for (String folder : CATALOGUES) {
      Properties translated = new Properties();
      translated.putAll(
          Maps.transformEntries(LanguagesTest.bundle(folder, ""), MadeUpLanguage::translated));
      try (Writer file =
          Files.newBufferedWriter(
              Files.createDirectories(classes.resolve(folder))
                  .resolve("messages_" + TAG + ".properties"))) {
        translated.store(file, null);
      }
    }
  }

  /** Checks all that a run has said, given all the text that came from its user. */
  static void assertSpoken(Run run, String own) {
    Set<String> known =
        Set.copyOf(Splitter.onPattern("[^a-z]+").splitToList(own.toLowerCase(Locale.ROOT)));
    List<String> screens = run.screens();
    for (String text : Iterables.concat(screens, List.of(run.leftBehind(), run.err()))) {
      for (String line : COMMAND.matcher(text).replaceAll("").lines().toList()) {
        assertThat(
                LATIN
                    .matcher(line)
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> !known.contains(word.toLowerCase(Locale.ROOT))))
            .as("the words from no catalogue in: %s", line)
            .isEmpty();
      }
    }
    for (String screen : screens) {
      assertThat(screen.lines()).hasSizeLessThanOrEqualTo(24);
      assertThat(SEAT.matcher(screen).replaceAll("").lines().filter(CUT.asPredicate()))
          .as("the lines that were cut")
          .isEmpty();
      assertThat(screen).doesNotContain(translated("", "This window is too small"));
      assertThat(Text.of(WRAPPED.matcher(screen).replaceAll("")).width())
          .as(screen)
          .isLessThanOrEqualTo(80);
    }
  }

  private static String translated(String key, String english) {
    if (key.matches("language|yes|.*\\.date")) {
      return key.equals("language") ? TAG : english;
    }
    return WORD.matcher(english.replace("…", "..."))
        .replaceAll(found -> found.group(1) == null ? "$0" : cyrillic(found.group(1)));
  }

  private static String cyrillic(String word) {
    return StringUtils.replaceChars(
        (word + word.substring(0, (word.length() + 1) / 3)).toLowerCase(Locale.ROOT),
        "abcdefghijklmnopqrstuvwxyz",
        "абцдефгхийклмнопщрстувшжыз");
  }
}
