package arcade.lingo.internal.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A point in the search: the secrets that still fit, and the guesses that may be made. */
final class Position {
  final int[] secrets;
  final int[] guesses;
  final int guessesLeft;

  Position(int[] secrets, int[] guesses, int guessesLeft) {
    this.secrets = secrets;
    this.guesses = guesses;
    this.guessesLeft = guessesLeft;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && guessesLeft == position.guessesLeft
        && Arrays.equals(secrets, position.secrets)
        && Arrays.equals(guesses, position.guesses);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(secrets) + guessesLeft;
  }
}
