package arcade.spi;

/** A {@link State} of a puzzle that friends play apart, and then compare. */
public interface Shareable {
  /** Spoiler-free lines to paste to a friend once the game is over. */
  Text share(Occasion occasion);

  /**
   * What a player would remember of the deal. With the same seed and the same puzzle, a player's
   * second game counts in no statistics.
   */
  String puzzle();
}
