package arcade.lingo.internal.rules;

import arcade.lingo.internal.words.Word;
import java.util.Optional;

/** What a player, or the clock, can do. */
public sealed interface Move {
  /** A guess that gets feedback. */
  record Guess(Word word) implements Move {}

  /** A way to lose a row without feedback. Only the show has the last two. */
  enum Slip implements Move {
    PASS,
    TIMEOUT,
    NO_WORD,
    WRONG_START
  }

  /** What a hint said, so that a saved game replays without the solver. */
  record Hint(int fitting, Optional<Word> best) implements Move {}

  /** The number that the show's wild ball stands for. */
  record Pick(int number) implements Move {}

  /** Ends a final in which no clock runs. */
  record EndFinal() implements Move {}
}
