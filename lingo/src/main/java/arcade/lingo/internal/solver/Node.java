package arcade.lingo.internal.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A point in the search: the secrets that still fit, and the guesses that may be made. */
final class Node {
  final int[] secrets;
  final int[] guesses;
  final int guessesLeft;

  Node(int[] secrets, int[] guesses, int guessesLeft) {
    this.secrets = secrets;
    this.guesses = guesses;
    this.guessesLeft = guessesLeft;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Node position
        && guessesLeft == position.guessesLeft
        && Arrays.equals(secrets, position.secrets)
        && Arrays.equals(guesses, position.guesses);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(secrets) + guessesLeft;
  }
}
