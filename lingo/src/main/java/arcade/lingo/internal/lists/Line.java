package arcade.lingo.internal.lists;

import arcade.lingo.internal.clues.Spelling;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.StringTokenizer;

/**
 * One line of a word list, split by its first separator, or else by spaces.
 *
 * @param number its place in the file, from 1
 * @param written the line as it stands
 * @param text the line without the spaces around it
 * @param cells its parts as written, empty ones too
 */
record Line(int number, String written, String text, char separator, List<String> cells) {
  static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u001A")).precomputed();
  static final CharMatcher SEPARATOR = CharMatcher.anyOf("\t;,|").precomputed();

  /** What may hold a separator that is none: a quoted cell, or a number such as 0,5. */
  private static final Pattern NO_SEPARATOR = Pattern.compile("\"[^\"]*\"|\\d,\\d");

  private static final Splitter SPACES = Splitter.on(SPACE).omitEmptyStrings();
  private static final Pattern NUMBERING = Pattern.compile("^(?:\\(?\\d+[.):]|[-*•–](?=\\s))\\s*");
  private static final CharMatcher WRAPPING = CharMatcher.anyOf("\"“”„«»[]{}*_`!?").or(SPACE);
  private static final CharMatcher QUOTES = CharMatcher.anyOf("'‘’");

  /** What can follow a word without a space: Hunspell's flags, or the start of a note. */
  private static final CharMatcher AFTER_WORD = CharMatcher.anyOf("/:=(—");

  static Line of(int number, String written) {
    String text = SPACE.trimFrom(written);
    String bare = SEPARATOR.matchesAnyOf(text) ? NO_SEPARATOR.matcher(text).replaceAll("") : "";
    int first = SEPARATOR.indexIn(bare);
    return first < 0
        ? new Line(number, written, text, ' ', SPACES.splitToList(text))
        : new Line(number, written, text, bare.charAt(first), cells(written, bare.charAt(first)));
  }

  /** This line split as a header is, whatever its cells hold. */
  Line under(Line header) {
    return separator == header.separator
        ? this
        : new Line(number, written, text, header.separator, cells(written, header.separator));
  }

  /** Whether it holds nothing but spaces, separators or a rule such as {@code -----}. */
  boolean isBlank() {
    return text.codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /** Whether it is a comment, or a label such as "Week 3:". */
  boolean isRemark() {
    return text.startsWith("#") || text.startsWith("//") || text.endsWith(":");
  }

  /** The cells that hold any letter, without numbering, quotes and flags. */
  List<String> fields() {
    if (Spelling.isLetters(text)) {
      return cells;
    }
    List<String> fields = new ArrayList<>();
    for (String cell : cells) {
      if (cell.codePoints().anyMatch(Character::isLetter)) {
        fields.add(cleaned(cell));
      }
    }
    return fields;
  }

  /**
   * The entry in the first of its fields. A comma may belong to a note, so there the entry ends at
   * a space; between tabs or quotes, a phrase is one entry.
   */
  String entry(List<String> fields) {
    String first = fields.get(0);
    return separator == '\t' || text.startsWith("\"") || Spelling.isLetters(first)
        ? first
        : cleaned(SPACES.splitToStream(first).findFirst().orElse(first));
  }

  /** The entry in a column; empty if the line has none there. */
  String column(int index) {
    return index < cells.size() ? cleaned(cells.get(index)) : "";
  }

  private static List<String> cells(String written, char separator) {
    return new StringTokenizer(written, separator, '"').setIgnoreEmptyTokens(false).getTokenList();
  }

  private String cleaned(String cell) {
    String word = WRAPPING.trimFrom(NUMBERING.matcher(SPACE.trimFrom(cell)).replaceFirst(""));
    int end = AFTER_WORD.indexIn(word, Math.min(1, word.length()));
    word = WRAPPING.trimFrom(end < 0 ? word : word.substring(0, end));
    if (word.length() > 1
        && QUOTES.matches(word.charAt(0))
        && QUOTES.matches(word.charAt(word.length() - 1))) {
      return QUOTES.trimFrom(word);
    }
    // A full stop after a word alone on its line marks an abbreviation.
    return cells.size() > 1 ? CharMatcher.is('.').trimTrailingFrom(word) : word;
  }
}
