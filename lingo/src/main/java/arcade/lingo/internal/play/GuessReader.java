package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.words.Count;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Input;
import java.util.Optional;
import java.util.function.Function;

/** Says whether typed text is a guess at a word, and if not, why. */
public record GuessReader(Lexicon lexicon, Rules rules, Knowledge known) {
  /** A guess or a pass; anything else is refused, and costs nothing. */
  public Input read(String typed) {
    return read(
        typed,
        guess ->
            isAccepted(guess)
                ? Optional.empty()
                : Optional.of(
                    new Input.Refusal(
                        guess.shown()
                            + " is not in the word list."
                            + (lexicon.mixesLists()
                                ? " For other words, play with --language or --guesses any."
                                : ""))));
  }

  /** The same, but a guess of the right length that is no word, or starts wrongly, is a slip. */
  public Input readStrictly(String typed) {
    return read(
        typed,
        guess -> {
          Slip slip = isAccepted(guess) ? Slip.WRONG_START : Slip.NO_WORD;
          boolean sound = isAccepted(guess) && guess.key(0) == known.first().key();
          return sound ? Optional.empty() : Optional.of(new Input.Move(slip.notation()));
        });
  }

  private Input read(String typed, Function<Word, Optional<Input>> objection) {
    if (typed.startsWith(":")) {
      return typed.equalsIgnoreCase(Slip.PASS.notation())
          ? new Input.Move(Slip.PASS.notation())
          : new Input.Refusal("There is no such command. :help lists them.");
    }
    Optional<Word> word =
        lexicon.spelling().word(typed).filter(any -> any.length() == known.length());
    if (word.isEmpty()) {
      return new Input.Refusal(
          "A guess must be "
              + Count.inWords(known.length())
              + " letters"
              + (Spelling.isLetters(typed) ? " long." : ", and nothing else."));
    }
    Word guess = word.get();
    if (rules.polite() && lexicon.isOffensive(guess)) {
      return new Input.Refusal("That word isn't used in this game. Try another.");
    }
    return objection
        .apply(guess)
        .orElseGet(
            () ->
                rules.hardMode() && !known.fits(guess)
                    ? new Input.Refusal(
                        "Hard mode: " + String.join("; ", known.brokenBy(guess)) + ".")
                    : new Input.Move(guess.spelling()));
  }

  private boolean isAccepted(Word guess) {
    return lexicon.vocabulary(known.length()).accepts(guess);
  }
}
