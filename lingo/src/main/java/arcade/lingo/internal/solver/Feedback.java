package arcade.lingo.internal.solver;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Mark;
import arcade.lingo.internal.words.Word;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The marks for a guess as one number, since the solver needs millions: a digit in base three for
 * each letter, the first letter's lowest.
 */
public final class Feedback {
  private static final List<Mark> DIGITS = List.of(Mark.ABSENT, Mark.ELSEWHERE, Mark.RIGHT_PLACE);
  private static final int[] WEIGHTS =
      IntStream.iterate(1, weight -> 3 * weight).limit(Word.LONGEST + 1).toArray();

  private Feedback() {}

  /** The code of a guess that is the word. */
  public static int solved(int length) {
    return WEIGHTS[length] - 1;
  }

  /** The code for a guess: the sum of what each of the secret's letters adds. */
  public static int code(Word secret, Word guess) {
    int code = 0;
    for (int place = 0; place < secret.length(); place++) {
      int inGuess = guess.placesOf(secret.key(place));
      if (inGuess != 0 && secret.isFirstCopy(place)) {
        code += share(secret.placesOf(secret.key(place)), inGuess);
      }
    }
    return code;
  }

  /**
   * What one letter adds to a code, given its {@linkplain Word#placesOf places} in both words.
   * Right places count first; then each other copy, from the left, uses up a spare one.
   */
  public static int share(int inSecret, int inGuess) {
    int spare = Integer.bitCount(inSecret & ~inGuess);
    int share = 0;
    for (int copies = inGuess; copies != 0; copies &= copies - 1) {
      int place = Integer.numberOfTrailingZeros(copies);
      if ((inSecret & (1 << place)) != 0) {
        share += 2 * WEIGHTS[place];
      } else if (spare-- > 0) {
        share += WEIGHTS[place];
      }
    }
    return share;
  }

  /** The code of a clue. */
  public static int code(Clue clue) {
    int code = 0;
    for (int place = 0; place < clue.guess().length(); place++) {
      code += DIGITS.indexOf(clue.mark(place)) * WEIGHTS[place];
    }
    return code;
  }

  /** The test of {@link Knowledge#fits}, quick enough for a whole dictionary. */
  static Predicate<Word> fitting(Knowledge known) {
    Predicate<Word> fitting = known.after(0)::fits;
    for (Clue clue : known.clues()) {
      int code = code(clue);
      fitting = fitting.and(word -> code(word, clue.guess()) == code);
    }
    return fitting;
  }
}
