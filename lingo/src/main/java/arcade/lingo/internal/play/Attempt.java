package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import java.util.Optional;

/**
 * The word being guessed, without its secret.
 *
 * @param hints how many hints were taken for the word
 * @param hint the latest hint, until the next guess
 */
record Attempt(Knowledge known, int hints, Optional<Hint> hint) {
  static Attempt at(Word secret) {
    return new Attempt(Knowledge.of(secret), 0, Optional.empty());
  }

  Attempt with(Clue clue) {
    return new Attempt(known.and(clue), hints, Optional.empty());
  }

  Attempt with(Hint taken) {
    return new Attempt(known, hints + 1, Optional.of(taken));
  }
}
