package arcade.kit.lists;

import static java.util.stream.Collectors.joining;

import arcade.kit.Names;
import arcade.kit.Row;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the word in a cell, among the numbering, markup and notes that people put around it. */
final class Words {
  /** No definition has this many words: such a line is a run of them. */
  private static final int RUN = 100;

  private static final Pattern MARKUP = Pattern.compile("<[^<>]*>|&nbsp;|\\[sound:[^\\]]*]");
  private static final Pattern NUMBERING = Pattern.compile("^\\(?\\d+(?:[.):]|\\s)\\s*");

  /** Hunspell's flags and fields, a bracket, a dash between spaces, or any separator. */
  private static final Pattern NOTE = Pattern.compile("[/:=(\\[—#,;|\t]|\\s[-–]+\\s|\\s\\w\\w:");

  private static final CharMatcher WRAPPING =
      CharMatcher.anyOf("\"“”„«»[]{}*_`~!?").or(CharMatcher.whitespace());
  private static final Pattern SINGLE_QUOTES = Pattern.compile("^['‘](.*)['’]$");
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;|"))).omitEmptyStrings();

  private Words() {}

  /** A word, a phrase, or nothing if the cell has no letter. */
  static String in(String cell) {
    if (isWord(cell)) {
      return cell;
    }
    String text = Bullets.without(MARKUP.matcher(cell).replaceAll("").strip());
    text = WRAPPING.trimFrom(NUMBERING.matcher(text).replaceFirst(""));
    Matcher note = NOTE.matcher(text);
    if (text.length() > 1 && note.find(1)) {
      text = text.substring(0, note.start());
    }
    String words =
        WORDS
            .splitToStream(text)
            .filter(word -> word.codePoints().anyMatch(Character::isLetter))
            .collect(joining(" "));
    return SINGLE_QUOTES.matcher(WRAPPING.trimFrom(words)).replaceFirst("$1");
  }

  /** Whether a text is letters and their marks, and nothing else. */
  static boolean isWord(String text) {
    int at = 0;
    while (at < text.length()) {
      int character = text.codePointAt(at);
      if (!Character.isLetter(character) && !isMark(character)) {
        return false;
      }
      at += Character.charCount(character);
    }
    return !text.isEmpty();
  }

  /** What is in all of a row's cells or, where it has one, in all of its words. */
  static List<String> all(Row row) {
    List<String> words = new ArrayList<>();
    for (String field : fields(row)) {
      words.add(CharMatcher.is('.').trimTrailingFrom(in(field)));
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  /** Whether a row holds several words of one length and nothing else, or very many words. */
  static boolean areARun(Row row) {
    List<String> words = all(row);
    return words.size() > RUN
        || (words.size() > 1
            && words.stream().allMatch(Words::isWord)
            && words.stream().map(word -> Names.composed(word).length()).distinct().count() == 1);
  }

  /** A row's cells or, where it has one, its words. */
  static List<String> fields(Row row) {
    return row.cells().size() == 1 ? WORDS.splitToList(row.cell(0)) : row.cells();
  }

  private static boolean isMark(int character) {
    int type = Character.getType(character);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
