package arcade.bingo.internal.rules;

import java.util.List;

/** What the host, or the clock, can do. Cards go by their indexes. */
public sealed interface Move {
  /** Calls a ball. */
  record Call(int ball) implements Move {}

  /** Checks cards, of which one at least wins the stage. */
  record Check(List<Integer> cards) implements Move {}

  /** Checks cards, of which one at least shares a prize that was given since the last call. */
  record Share(List<Integer> cards) implements Move {}

  /** Puts more cards in play, by their numbers. */
  record Join(CardRanges cards) implements Move {}

  /** Ends the stage with no winner. */
  record Next() implements Move {}

  /** Sets the seconds after which a ball is drawn unasked; 0 is never. */
  record Pace(int seconds) implements Move {}
}
