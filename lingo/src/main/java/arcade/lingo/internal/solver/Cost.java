package arcade.lingo.internal.solver;

/** What a strategy costs: its guesses summed over all the secrets, and much more for each miss. */
final class Cost {
  /** More than any saving in guesses that the search could find. */
  static final int MISS = 10_000;

  private Cost() {}

  /**
   * Whether guessing any of the secrets is as good as it gets, at the cost of the {@link #floor}.
   */
  static boolean isObvious(int secrets, int guessesLeft) {
    return secrets <= 2 || guessesLeft == 1;
  }

  /** The least that some secrets can cost: one falls to the first guess, the rest to the second. */
  static int floor(int secrets, int guessesLeft) {
    return secrets + (secrets - 1) * (guessesLeft == 1 ? MISS : 1);
  }
}
