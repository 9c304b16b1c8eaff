package arcade.spi;

/**
 * A {@link Tool} that is about a saved game: its command takes an id, and the end of a game offers
 * it.
 */
public interface Review extends Tool {
  /** Whether it is offered at the end of this one. */
  default boolean isOfferedAfter(State<?> end) {
    return true;
  }
}
