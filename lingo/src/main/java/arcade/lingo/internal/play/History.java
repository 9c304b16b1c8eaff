package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.words.Word;
import java.util.List;

/** What a review may see of a game: only the words that are over. */
public interface History {
  /**
   * A word that is over.
   *
   * @param title whose word it was
   * @param outcome how it ended, as in "solved in 3"
   */
  record Entry(String title, Word secret, String outcome, List<Row> rows) {
    /** The rows that got feedback. */
    public List<Guess> guesses() {
      return rows.stream().filter(Guess.class::isInstance).map(Guess.class::cast).toList();
    }
  }

  /** What used up a row. */
  sealed interface Row {}

  /** A row that was lost. */
  record Lost(String guesser, Slip slip) implements Row {}

  /** A guess, and the word as its guesser saw it just before. */
  record Guess(String guesser, Clue clue, GuesserView view) implements Row {}

  /** The words that are over, in the order of play. */
  List<Entry> entries();

  /** The game's words. */
  Lexicon lexicon();
}
