package arcade.bingo.internal.night.rules;

import arcade.bingo.internal.cards.CardRanges;
import java.util.List;
import java.util.OptionalInt;

/** What the host, or the clock, can do. Cards go by their indexes. */
public sealed interface Move {
  /** Calls a ball. */
  record Call(int ball) implements Move {}

  /** Takes back a ball that the host called by mistake, since the last prize. */
  record TakeBack(int ball) implements Move {}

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

  /** Puts a name to a card that has won, by its number: in one game, or else in its latest. */
  record Name(OptionalInt game, int card, String name) implements OfTheEvening {}

  /**
   * Names a winner of one of the evening's prizes, counted from 0, who has no card that is known.
   * It ends the stage in play.
   */
  record Credit(int prize, String name) implements OfTheEvening {}
}
