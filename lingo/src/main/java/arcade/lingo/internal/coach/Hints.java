package arcade.lingo.internal.coach;

import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Solver;
import arcade.lingo.internal.words.lists.Lexicon;

/** What a player who asks is told. */
public final class Hints {
  private Hints() {}

  /** The first hint at a row counts the words that fit, and the second gives a best guess. */
  public static Move.Hint next(Position position, Lexicon lexicon) {
    GuesserView view = GuesserView.of(position, lexicon);
    return new Move.Hint(
        view.candidates().size(), position.round().hint().map(first -> Solver.bestGuess(view)));
  }
}
