package arcade.bingo.internal.night.rules;

import arcade.bingo.internal.cards.CardRanges;
import java.util.List;

/** Something that a move brings about. Cards and stages go by their indexes. */
public sealed interface Event {
  /** A ball is marked on every card. */
  record Called(int ball) implements Event {}

  /** A ball goes back into the cage, and its marks go. */
  record TakenBack(int ball) implements Event {}

  /** A stage ends, with these winners or with none. */
  record StageEnded(int stage, List<Integer> winners) implements Event {}

  /** Cards are checked against a stage. */
  record Checked(int stage, List<Integer> cards) implements Event {}

  /** Late winners join those of a stage. */
  record Shared(int stage, List<Integer> winners) implements Event {}

  /** More cards come into play. */
  record Joined(CardRanges cards) implements Event {}

  /** The cage is empty, and the game is not over. */
  record BallsRanOut() implements Event {}

  /** The pace changes. */
  record PaceSet(int seconds) implements Event {}

  /** The interval goes on, or ends. */
  record IntervalChanged() implements Event {}

  /** The game is passed over. */
  record Skipped() implements Event {}

  /** The stage in play has another prize. */
  record PrizeChanged() implements Event {}

  /** Some of the evening's prizes get a winner's name. */
  record Named(List<Evening.Prize> prizes) implements Event {}
}
