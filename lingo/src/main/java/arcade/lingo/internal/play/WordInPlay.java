package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import java.util.Optional;

/**
 * The word being guessed, without its secret.
 *
 * @param hints how many hints were taken for the word
 * @param hint the latest hint, until the next guess
 */
record WordInPlay(Knowledge known, int hints, Optional<Hint> hint) {
  static WordInPlay at(Word secret) {
    return new WordInPlay(Knowledge.of(secret), 0, Optional.empty());
  }

  WordInPlay with(Knowledge more) {
    return new WordInPlay(more, hints, Optional.empty());
  }

  WordInPlay with(Hint taken) {
    return new WordInPlay(known, hints + 1, Optional.of(taken));
  }
}
