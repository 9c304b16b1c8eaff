package arcade.bingo.internal.night.rules;

import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * What a move has done so far.
 *
 * @param next the position after it
 */
public record Outcome(Position next, List<Event> events) {
  /** This with one more event, and the position after that. */
  Outcome and(Event event, Position after) {
    return new Outcome(after, ImmutableList.<Event>builder().addAll(events).add(event).build());
  }

  /** This with the stage in play won by these cards, or by none. */
  Outcome endingStage(List<Integer> winners) {
    int stage = next.prizes().size();
    return and(new Event.StageEnded(stage, winners), next.awarding(stage, winners));
  }
}
