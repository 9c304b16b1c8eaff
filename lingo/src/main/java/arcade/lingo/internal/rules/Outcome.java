package arcade.lingo.internal.rules;

import java.util.List;

/**
 * What a move did.
 *
 * @param next the position after it
 * @param moments its events in order
 */
public record Outcome(Position next, List<Moment> moments) {
  /** An event, and the position just after it. */
  public record Moment(Event event, Position position) {}
}
