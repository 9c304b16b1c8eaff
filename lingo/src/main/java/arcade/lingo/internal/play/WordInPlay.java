package arcade.lingo.internal.play;

import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The word being guessed, without its secret.
 *
 * @param hints how many hints were taken for the word
 * @param hint the latest hint, until the next guess
 * @param slips how each lost row was lost
 */
record WordInPlay(Knowledge known, int hints, Optional<Hint> hint, List<Slip> slips) {
  static WordInPlay at(Word secret) {
    return new WordInPlay(Knowledge.of(secret), 0, Optional.empty(), List.of());
  }

  WordInPlay with(Knowledge more, Optional<Slip> slip) {
    return new WordInPlay(
        more, hints, Optional.empty(), Stream.concat(slips.stream(), slip.stream()).toList());
  }

  WordInPlay with(Hint taken) {
    return new WordInPlay(known, hints + 1, Optional.of(taken), slips);
  }
}
