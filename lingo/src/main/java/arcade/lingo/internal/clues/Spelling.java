package arcade.lingo.internal.clues;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads text as letters, in any alphabet and whatever the locale. A letter with its accents is one
 * tile, and so is ß. Letter case never matters.
 */
public enum Spelling {
  /** É and E are different letters. */
  EXACT,
  /** É matches E. */
  IGNORING_ACCENTS;

  private static final int BITS_OF_A_CODE_POINT = 21;

  /** The word that the text spells, if it is five letters. */
  public Optional<Word> word(String text) {
    String spelling = listed(text);
    if (!isLetters(spelling)) {
      return Optional.empty();
    }
    List<String> tiles = tiles(spelling);
    if (tiles.size() != Word.LENGTH) {
      return Optional.empty();
    }
    long[] keys = new long[Word.LENGTH];
    for (int place = 0; place < Word.LENGTH; place++) {
      keys[place] = key(tiles.get(place));
    }
    return Optional.of(new Word(spelling, keys));
  }

  /** The text as a list holds it: composed, and in lower case. */
  public String listed(String text) {
    return composed(text).replace('İ', 'i').toLowerCase(Locale.ROOT);
  }

  /** What two listed words have in common if they match. */
  public String folded(String listed) {
    return isAscii(listed) ? listed : upperCase(significant(listed)).toLowerCase(Locale.ROOT);
  }

  /** The number of tiles. */
  public int length(String text) {
    return isAscii(text) ? text.length() : tiles(text).size();
  }

  /** The word in text that is known to be one, such as a saved guess. */
  public Word known(String text) {
    Optional<Word> word = word(text);
    checkArgument(word.isPresent(), "%s is not five letters", text);
    return word.get();
  }

  /** The letters of a text, without any accents that don't count. */
  public List<Letter> letters(String text) {
    List<Letter> letters = new ArrayList<>();
    for (String tile : tiles(text)) {
      letters.add(new Letter(upperCase(significant(tile)), key(tile)));
    }
    return letters;
  }

  /** Whether the text is one or more letters and nothing else. */
  public static boolean isLetters(String text) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int next = text.codePointAt(i);
      if (!Character.isLetter(next) && !(i > 0 && isMark(next))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  static List<String> tiles(String text) {
    List<String> tiles = new ArrayList<>();
    int start = 0;
    for (int end = 0; end < text.length(); ) {
      end += Character.charCount(text.codePointAt(end));
      if (end == text.length() || !isMark(text.codePointAt(end))) {
        tiles.add(text.substring(start, end));
        start = end;
      }
    }
    return tiles;
  }

  /** Unlike {@link String#toUpperCase}, this never makes two letters of one. */
  static String upperCase(String text) {
    StringBuilder upper = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      upper.appendCodePoint(Character.toUpperCase(text.codePointAt(i)));
    }
    return upper.toString();
  }

  /** Packs a tile's code points, in upper case so that σ and ς are one letter. */
  private long key(String tile) {
    String upper = upperCase(significant(tile));
    long key = 0;
    for (int i = 0; i < upper.length(); i = upper.offsetByCodePoints(i, 1)) {
      key = Long.rotateLeft(key, BITS_OF_A_CODE_POINT) ^ upper.codePointAt(i);
    }
    return key;
  }

  private String significant(String tile) {
    return this == EXACT ? tile : composed(StringUtils.stripAccents(tile));
  }

  /** ASCII is composed already, and the normalizer's tables are slow to load. */
  private static String composed(String text) {
    return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static boolean isAscii(String text) {
    int all = 0;
    for (int i = 0; i < text.length(); i++) {
      all |= text.charAt(i);
    }
    return all <= Ascii.MAX;
  }

  private static boolean isMark(int character) {
    int type = Character.getType(character);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
