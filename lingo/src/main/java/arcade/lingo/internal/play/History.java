package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.solver.Puzzle;
import java.util.List;
import java.util.function.Function;

/** What a review may see of a game: only the words that are over. */
public interface History {
  /**
   * A word that is over.
   *
   * @param title whose word it was
   * @param puzzle the word as its player saw it, given what was known by then
   */
  record PastWord(String title, Round round, Function<Knowledge, Puzzle> puzzle) {}

  /** The words that are over, in the order of play. */
  List<PastWord> pastWords();
}
