package arcade.kit;

import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Finds what parts the cells of a table: the tab, semicolon, bar or comma that the most of its
 * first lines have outside quotes, if a third of them do.
 */
public final class Separators {
  /** All that can be one. */
  static final String ALL = "\t;|,";

  private static final List<String> NAMES = List.of("tab", "semicolon", "pipe", "comma");
  private static final int SAMPLE_CHARACTERS = 1 << 15;
  private static final Pattern STATED =
      Pattern.compile("(?im)^#separator:(tab|semicolon|pipe|comma)$");
  private static final Pattern MARKDOWN_RULE = Pattern.compile("(?m)^\\|? ?:?--+:? ?\\|");

  private Separators() {}

  /** The start of a text, which is still there to be read. */
  public static String sample(BufferedReader text) throws IOException {
    text.mark(SAMPLE_CHARACTERS);
    char[] sample = new char[SAMPLE_CHARACTERS];
    int length = IOUtils.read(text, sample);
    text.reset();
    return new String(sample, 0, length);
  }

  /**
   * The separator that the start of a text names, as a flashcard export or a Markdown table does.
   */
  public static Optional<Character> stated(String sample) {
    Matcher stated = STATED.matcher(sample);
    if (stated.find()) {
      return Optional.of(ALL.charAt(NAMES.indexOf(stated.group(1).toLowerCase(Locale.ROOT))));
    }
    return MARKDOWN_RULE.matcher(sample).find() ? Optional.of('|') : Optional.empty();
  }

  /** That, or else the one that its lines suggest. */
  public static Optional<Character> of(String sample) {
    return stated(sample).or(() -> commonest(sample));
  }

  private static Optional<Character> commonest(String sample) {
    String unquoted = sample.replaceAll("\"[^\"]*\"", "q").replaceAll("(?m)^#[ \\w].*", "");
    List<String> lines = unquoted.lines().filter(line -> !line.isBlank()).toList();
    Optional<Character> best = Optional.empty();
    long most = (lines.size() - 1L) / 3;
    for (char separator : Lists.charactersOf(ALL)) {
      long count = lines.stream().filter(line -> line.indexOf(separator) >= 0).count();
      if (count > most) {
        most = count;
        best = Optional.of(separator);
      }
    }
    return best;
  }
}
