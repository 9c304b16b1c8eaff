package arcade.spi;

/**
 * What a move did.
 *
 * @param next the state after it
 * @param news what happened, shown under the redrawn screen on a terminal
 * @param transcript everything that plain output prints for the move
 */
public record Step(State<?> next, Text news, Text transcript) {
  /** A step whose plain output is the new position, then the news. */
  public Step(State<?> next, Text news) {
    this(next, news, next.view().plain().above(news));
  }
}
