package arcade.lingo.internal.lists;

import arcade.kit.Row;
import arcade.lingo.internal.words.Spelling;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the entry in a cell, among the numbering, markup and notes that people put around it. */
final class Entries {
  private static final Pattern MARKUP = Pattern.compile("<[^<>]*>|&nbsp;|\\[sound:[^\\]]*]");
  private static final Pattern BULLET =
      Pattern.compile("^(?:\\(?\\d+(?:[.):]|\\s)|[-*+•–]\\s)\\s*(?:\\[[ xX]]\\s*)?");

  /** Hunspell's flags and fields, a bracket, a dash between spaces, or any separator. */
  private static final Pattern NOTE = Pattern.compile("[/:=(\\[—#,;|\t]|\\s[-–]+\\s|\\s\\w\\w:");

  private static final CharMatcher WRAPPING =
      CharMatcher.anyOf("\"“”„«»[]{}*_`~!?").or(CharMatcher.whitespace());
  private static final Pattern SINGLE_QUOTES = Pattern.compile("^['‘](.*)['’]$");
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;|"))).omitEmptyStrings();

  private Entries() {}

  /** The entry: a word, a phrase, or nothing if the cell has no letter. */
  static String in(String cell) {
    if (Spelling.isLetters(cell)) {
      return cell;
    }
    String text = MARKUP.matcher(cell).replaceAll("").strip();
    text = WRAPPING.trimFrom(BULLET.matcher(text).replaceFirst(""));
    Matcher note = NOTE.matcher(text);
    text = text.length() > 1 && note.find(1) ? text.substring(0, note.start()) : text;
    List<String> words = new ArrayList<>(words(text));
    words.removeIf(word -> word.codePoints().noneMatch(Character::isLetter));
    return SINGLE_QUOTES.matcher(WRAPPING.trimFrom(String.join(" ", words))).replaceFirst("$1");
  }

  /** The words of a text, as they are written. */
  static List<String> words(String text) {
    return WORDS.splitToList(text);
  }

  /** Whether a cell is an item of a numbered or bulleted list. */
  static boolean isListItem(String cell) {
    return BULLET.matcher(cell).find();
  }

  /** The entries in all of a row's cells or, where it has one, in all of its words. */
  static List<String> all(Row row) {
    if (row.cells().size() == 1 && Spelling.isLetters(row.cell(0))) {
      return row.cells();
    }
    List<String> entries = new ArrayList<>();
    for (String field : fields(row)) {
      entries.add(CharMatcher.is('.').trimTrailingFrom(in(field)));
    }
    entries.removeIf(String::isEmpty);
    return entries;
  }

  /** Whether a row holds several words of one length, and nothing else. */
  static boolean areOneLength(Row row) {
    List<String> words = all(row);
    return words.size() > 1
        && words.stream().allMatch(Spelling::isLetters)
        && words.stream().map(Spelling.EXACT::length).distinct().count() == 1;
  }

  /** A row's cells or, where it has one, its words. */
  static List<String> fields(Row row) {
    return row.cells().size() == 1 ? words(row.cell(0)) : row.cells();
  }
}
