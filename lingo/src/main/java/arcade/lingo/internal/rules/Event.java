package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.words.Word;
import java.util.List;

/** Something that a move brings about. Unless it says otherwise, it is about the seat to move. */
public sealed interface Event {
  /** A word comes into play. */
  record WordStarted() implements Event {}

  /** A guess gets its feedback. */
  record Guessed(Clue clue) implements Event {}

  /** A row is lost. */
  record Slipped(Move.Slip slip) implements Event {}

  /** A hint is given. */
  record Hinted(Move.Hint hint) implements Event {}

  /** The word is shown. */
  record WordEnded(Word secret, boolean solved) implements Event {}

  /** A ball is about to be drawn. */
  record HopperTurned() implements Event {}

  /** A ball, which is a number or one of {@link Hopper}'s own, is drawn from among others. */
  record Drew(int ball, List<Integer> among) implements Event {}

  /** A line is complete. */
  record Lingo() implements Event {}

  /** The game, or its final, is over. */
  record Ended() implements Event {}

  /** The seat takes over a word, perhaps with a bonus letter. */
  record TookOver(boolean bonus) implements Event {}

  /** In the show, a number is picked for the wild ball. */
  record Picked(int number) implements Event {}

  /** In the show, a new board follows a Lingo. */
  record BoardReplaced() implements Event {}

  /** In the show, a word and its balls are done. */
  record Scored() implements Event {}

  /** The show's second half begins. */
  record PointsDoubled() implements Event {}

  /** A drawn show goes on. */
  record PlayOffStarted() implements Event {}
}
