package arcade.internal.frontend;

import java.util.Optional;

/** What came of a question. */
public sealed interface Answer {
  /** The line that was typed, if that is what it is. */
  default Optional<String> typed() {
    return this instanceof Line line ? Optional.of(line.text()) : Optional.empty();
  }

  /** Something that was typed and entered. */
  record Line(String text) implements Answer {}

  /** The choice at an index, which the arrow keys had reached. */
  record Reached(int index) implements Answer {}

  /** Several lines or cells that were pasted where a list may be. */
  record Pasted(String text) implements Answer {}

  /** A line past the limit, of which the user has been told; {@code start} ends in an ellipsis. */
  record Overlong(String start) implements Answer {}

  /** The clock plays a move: the time ran out, or there is no clock to wait for. */
  record Timeout(String move) implements Answer {}

  /** The user leaves, by {@code :quit} or the end of input. */
  record Leave() implements Answer {}
}
