package arcade.lingo.internal.coach.hard;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How people have fared with one word.
 *
 * @param meaning empty if none is known
 * @param tries the guesses that it took each time, the latest last, with a hint as one more
 */
record HardWord(Word word, String meaning, List<Integer> tries) {
  /** What stands among the tries for a miss. */
  static final int MISSED = 100;

  /** With so many guesses or more, a word was hard. */
  private static final int MANY = 4;

  /** A miss weighs as much as so many guesses. */
  private static final int WEIGHT_OF_A_MISS = Knowledge.GUESSES + 2;

  /** The hardest first; of two that are level, the one that was missed more often. */
  static final Comparator<HardWord> HARDEST_FIRST =
      Comparator.comparingDouble(HardWord::weight)
          .thenComparingLong(HardWord::misses)
          .reversed()
          .thenComparing(HardWord::word);

  /** The same word after it was played again. */
  HardWord then(HardWord later) {
    return new HardWord(
        word,
        later.meaning.isEmpty() ? meaning : later.meaning,
        Stream.concat(tries.stream(), later.tries.stream()).toList());
  }

  HardWord explainedAs(String other) {
    return new HardWord(word, other, tries);
  }

  boolean wasEverHard() {
    return Collections.max(tries) >= MANY;
  }

  long misses() {
    return Collections.frequency(tries, MISSED);
  }

  int latest() {
    return tries.get(tries.size() - 1);
  }

  /** Each play counts twice as much as all before it, so that an easy one brings a word down. */
  private double weight() {
    double weight = Math.min(WEIGHT_OF_A_MISS, tries.get(0));
    for (int guesses : tries.subList(1, tries.size())) {
      weight = (weight + 2 * Math.min(WEIGHT_OF_A_MISS, guesses)) / 3;
    }
    return weight;
  }
}
