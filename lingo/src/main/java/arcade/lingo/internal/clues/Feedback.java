package arcade.lingo.internal.clues;

import com.google.common.math.IntMath;
import java.util.List;

/**
 * The marks for a guess as one small number, since the solver needs millions: a digit in base three
 * for each letter.
 */
public final class Feedback {
  /** How many different codes there are. */
  public static final int CODES = 243;

  /** The code of a guess that is the word. */
  public static final int SOLVED = CODES - 1;

  private static final List<Mark> DIGITS = List.of(Mark.ABSENT, Mark.ELSEWHERE, Mark.RIGHT_PLACE);

  private Feedback() {}

  /** The code for a guess: the sum of what each of the secret's letters adds. */
  public static int code(Word secret, Word guess) {
    int code = 0;
    for (int place = 0; place < Word.LENGTH; place++) {
      if (secret.isFirstCopy(place)) {
        code += share(secret.placesOf(secret.key(place)), guess.placesOf(secret.key(place)));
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
    for (int place = 0; place < Word.LENGTH; place++) {
      share *= 3;
      if ((inGuess & inSecret & (1 << place)) != 0) {
        share += 2;
      } else if ((inGuess & (1 << place)) != 0 && spare-- > 0) {
        share += 1;
      }
    }
    return share;
  }

  static Mark mark(int code, int place) {
    return DIGITS.get(code / IntMath.pow(3, Word.LENGTH - 1 - place) % 3);
  }
}
