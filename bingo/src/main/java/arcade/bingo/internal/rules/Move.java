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

  /** What runs the evening, and not the game. */
  sealed interface OfTheEvening extends Move {}

  /** A minute of the interval passes. */
  record Minute() implements OfTheEvening {}

  /** Ends the interval. */
  record Start() implements OfTheEvening {}

  /** Passes over what is left of a planned game. */
  record Skip() implements OfTheEvening {}

  /** Changes the prize of the stage in play. */
  record Offer(String prize) implements OfTheEvening {}

  /** Puts a name to a card that has won, by its number. */
  record Name(int card, String name) implements OfTheEvening {}
}
