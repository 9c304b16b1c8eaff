package arcade.lingo.internal.solver;

import arcade.lingo.internal.clues.Word;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the guess that misses the fewest words and, after that, needs the fewest guesses. */
public final class Solver {
  /** Past these sizes the search works from an even sample, which bounds its table. */
  private static final int MOST_SECRETS = 1_200;

  private static final int MOST_GUESSES = 24_000;

  private Solver() {}

  /** The best guess found. The same puzzle always gives the same one. */
  public static Word bestGuess(GuesserView view) {
    List<Word> candidates = view.candidates();
    int guessesLeft = view.known().guessesLeft();
    if (Cost.isObvious(candidates.size(), guessesLeft)) {
      return candidates.get(0);
    }
    FeedbackTable table =
        new FeedbackTable(
            sample(candidates, MOST_SECRETS), sample(view.allowedGuesses(), MOST_GUESSES));
    return new Search(table, view.hardMode()).bestGuess(guessesLeft);
  }

  private static List<Word> sample(List<Word> words, int most) {
    return words.size() <= most
        ? words
        : IntStream.range(0, most)
            .mapToObj(i -> words.get((int) ((long) i * words.size() / most)))
            .toList();
  }
}
