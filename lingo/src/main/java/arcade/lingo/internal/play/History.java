package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.solver.GuesserView;
import java.util.List;
import java.util.function.Function;

/** What a review may see of a game: only the words that are over. */
public interface History {
  /**
   * A word that is over.
   *
   * @param title whose word it was
   * @param guesserView the word as its player saw it, given what was known by then
   */
  record Entry(String title, PlayedWord playedWord, Function<Knowledge, GuesserView> guesserView) {}

  /** The words that are over, in the order of play. */
  List<Entry> entries();
}
