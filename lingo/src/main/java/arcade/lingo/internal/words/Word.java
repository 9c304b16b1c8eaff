package arcade.lingo.internal.words;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of tiles. Words are equal if their letters match, however they were spelt. */
public final class Word implements Comparable<Word> {
  /** The fewest tiles in a secret. */
  public static final int SHORTEST = 3;

  /** The most tiles in a word. */
  public static final int LONGEST = 12;

  private final Spelling rules;
  private final String spelling;
  private final long[] keys;

  Word(Spelling rules, String spelling, long[] keys) {
    this.rules = rules;
    this.spelling = spelling;
    this.keys = keys;
  }

  /** The word in lower case, as it is listed and saved. */
  public String spelling() {
    return spelling;
  }

  /** The word in upper case, as it is shown. */
  public String shown() {
    StringBuilder shown = new StringBuilder();
    letters().forEach(letter -> shown.append(letter.tile()));
    return shown.toString();
  }

  /** The number of its tiles. */
  public int length() {
    return keys.length;
  }

  /** Its tiles. */
  public List<Letter> letters() {
    return rules.letters(spelling);
  }

  /** The letter at a place, from 0. */
  public Letter letter(int place) {
    return letters().get(place);
  }

  /** The key of the letter at a place, from 0. */
  public long key(int place) {
    return keys[place];
  }

  /** A bit for each place that holds the letter with this key. */
  public int placesOf(long key) {
    int places = 0;
    for (int place = 0; place < keys.length; place++) {
      places |= keys[place] == key ? 1 << place : 0;
    }
    return places;
  }

  /** Whether the letter at a place is in no earlier place. */
  public boolean isFirstCopy(int place) {
    return Integer.numberOfTrailingZeros(placesOf(keys[place])) == place;
  }

  @Override
  public int compareTo(Word other) {
    return Arrays.compare(keys, other.keys);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Word word && Arrays.equals(keys, word.keys);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(keys);
  }

  @Override
  public String toString() {
    return spelling;
  }
}
