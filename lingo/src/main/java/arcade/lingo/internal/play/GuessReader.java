package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Count;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Spelling;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.spi.Input;
import java.util.Optional;

/** Says whether typed text is a guess at a word, and if not, why. */
record GuessReader(Lexicon lexicon, Rules rules, Knowledge known) {
  Input read(String typed) {
    if (typed.startsWith(":")) {
      return new Input.Refusal("There is no such command. :help lists them.");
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
    if (!lexicon.vocabulary(known.length()).accepts(guess)) {
      return new Input.Refusal(
          guess.shown()
              + " is not in the word list."
              + (lexicon.mixesLists()
                  ? " For other words, play with --language or --guesses any."
                  : ""));
    }
    if (rules.hardMode() && !known.fits(guess)) {
      return new Input.Refusal("Hard mode: " + String.join("; ", known.brokenBy(guess)) + ".");
    }
    return new Input.Move(guess.spelling());
  }
}
