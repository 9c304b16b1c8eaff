package arcade.lingo.internal.words;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import java.text.Collator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads text as tiles, in any alphabet and whatever the machine's locale. A letter with its accents
 * is one tile, and so is ß. Letter case never matters.
 */
public final class Spelling {
  /** No language's rules, and every accent counts. */
  public static final Spelling EXACT = new Spelling(Language.NONE, Accents.EXACT);

  private static final int BITS_OF_A_CODE_POINT = 21;

  private final Language language;
  private final Accents accents;
  private final Locale locale;
  private final List<String> digraphs;
  private final List<String> speltOut;
  private final Map<String, String> foldedTiles = new ConcurrentHashMap<>();

  /** Whether accents count. Saved games hold these names. */
  public enum Accents {
    /** É and E are different letters. */
    EXACT,
    /** É matches E, unless the language has it as a letter of its own. */
    IGNORING_ACCENTS
  }

  /** The spelling of a language. */
  public Spelling(Language language, Accents accents) {
    this.language = language;
    this.accents = accents;
    locale = language.locale();
    digraphs = language.rule("digraphs");
    speltOut = language.rule("spelt-out");
  }

  /** Its language. */
  public Language language() {
    return language;
  }

  /** The pairs of characters that are one letter. */
  public List<String> digraphs() {
    return digraphs;
  }

  /** Whether accents count. */
  public Accents accents() {
    return accents;
  }

  /** The word that the text spells, if it is only letters, and no more than a word can have. */
  public Optional<Word> word(String text) {
    String listed = listed(text);
    if (!isLetters(listed) || length(listed) > Word.LONGEST) {
      return Optional.empty();
    }
    List<String> tiles = tiles(listed);
    long[] keys = new long[tiles.size()];
    for (int place = 0; place < keys.length; place++) {
      keys[place] = key(tiles.get(place));
    }
    return Optional.of(new Word(this, listed, keys));
  }

  /** The word in text that is known to be one, such as a saved guess. */
  public Word known(String text) {
    Optional<Word> word = word(text);
    checkArgument(word.isPresent(), "%s is no word", text);
    return word.get();
  }

  /** The text as a list holds it: composed, in lower case, and with ligatures spelt out. */
  public String listed(String text) {
    String listed = composed(text).replace('İ', 'i').toLowerCase(locale);
    for (String rule : speltOut) {
      listed = listed.replace(rule.substring(0, 1), rule.substring(1));
    }
    return listed;
  }

  /** What two listed words have in common if they match. */
  public String folded(String listed) {
    return isAscii(listed) ? listed : tiles(listed).stream().map(this::fold).collect(joining());
  }

  /** A listed word without the accents of any letter that isn't in the language's alphabet. */
  public String withoutAccents(String listed) {
    String alphabet = language.alphabet();
    return tiles(listed).stream()
        .map(tile -> alphabet.contains(tile) ? tile : StringUtils.stripAccents(tile))
        .collect(joining());
  }

  /** The number of tiles in a listed word. */
  public int length(String listed) {
    return digraphs.isEmpty() && isAscii(listed) ? listed.length() : tiles(listed).size();
  }

  /** The tiles of a text as it is written, apart from its spaces. */
  public List<Letter> letters(String text) {
    List<Letter> letters = new ArrayList<>();
    for (String tile : tiles(listed(text))) {
      if (!tile.equals(" ")) {
        letters.add(new Letter(upperCase(tile), key(tile)));
      }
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

  private List<String> tiles(String text) {
    List<String> tiles = new ArrayList<>(text.length());
    for (int start = 0, end; start < text.length(); start = end) {
      end = start + Character.charCount(text.codePointAt(start));
      for (String digraph : digraphs) {
        end = text.startsWith(digraph, start) ? start + digraph.length() : end;
      }
      while (end < text.length() && isMark(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      tiles.add(text.substring(start, end));
    }
    return tiles;
  }

  /** Never makes two letters of one, as upper case would of ß. */
  private String upperCase(String tile) {
    String upper = tile.toUpperCase(locale);
    return upper.length() == tile.length() ? upper : tile;
  }

  private long key(String tile) {
    String folded = isAscii(tile) ? tile : fold(tile);
    long key = 0;
    for (int i = 0; i < folded.length(); i += Character.charCount(folded.codePointAt(i))) {
      key = Long.rotateLeft(key, BITS_OF_A_CODE_POINT) ^ folded.codePointAt(i);
    }
    return key;
  }

  /** Goes through upper case, so that σ and ς are one letter. */
  private String fold(String tile) {
    return foldedTiles.computeIfAbsent(
        tile,
        written -> {
          String usual = replaced("final-forms", upperCase(written).toLowerCase(locale));
          return accents == Accents.EXACT ? usual : replaced("unmarked", unaccented(usual));
        });
  }

  /** A marked letter that the language sorts apart from the plain one, like Ñ, keeps its mark. */
  private String unaccented(String tile) {
    String plain = composed(StringUtils.stripAccents(tile));
    if (language.tag().isEmpty() || tile.length() > 1) {
      return plain;
    }
    Collator collator = language.collator();
    collator.setStrength(Collator.PRIMARY);
    return collator.equals(tile, plain) ? plain : tile;
  }

  private String replaced(String rule, String tile) {
    return language.rule(rule).stream()
        .filter(pair -> pair.startsWith(tile))
        .map(pair -> pair.substring(1))
        .findFirst()
        .orElse(tile);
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
