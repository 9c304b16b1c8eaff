package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.solver.GuesserView;
import java.util.List;

/** What a review may see of a game: only the words that are over. */
public interface History {
  /**
   * A word that is over.
   *
   * @param title whose word it was
   * @param outcome how it ended, as in "solved in 3"
   */
  record Entry(String title, Word secret, String outcome, List<Guess> guesses) {}

  /** A guess, and the word as its guesser saw it just before. */
  record Guess(String guesser, Clue clue, GuesserView view) {}

  /** The words that are over, in the order of play. */
  List<Entry> entries();

  /** The game's words. */
  Lexicon lexicon();
}
