package arcade.lingo.internal.clues;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Five letters. Words are equal if their letters match, however they were spelt. */
public final class Word implements Comparable<Word> {
  /** The letters in every word. */
  public static final int LENGTH = 5;

  private final String spelling;
  private final long[] keys;

  Word(String spelling, long[] keys) {
    this.spelling = spelling;
    this.keys = keys;
  }

  /** The word in lower case, as it is listed and saved. */
  public String spelling() {
    return spelling;
  }

  /** The word in upper case, as it is shown. */
  public String shown() {
    return Spelling.upperCase(spelling);
  }

  /** The letter at a place, from 0. */
  public Letter letter(int place) {
    return new Letter(Spelling.upperCase(Spelling.tiles(spelling).get(place)), keys[place]);
  }

  /** The key of the letter at a place, from 0. */
  public long key(int place) {
    return keys[place];
  }

  /** A bit for each place that holds the letter with this key. */
  public int placesOf(long key) {
    int places = 0;
    for (int place = 0; place < LENGTH; place++) {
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
