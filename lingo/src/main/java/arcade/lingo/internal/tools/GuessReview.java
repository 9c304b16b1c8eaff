package arcade.lingo.internal.tools;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.play.History;
import arcade.lingo.internal.rules.Clue;
import arcade.lingo.internal.solver.Solver;
import arcade.lingo.internal.words.Word;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One guess beside the expert's.
 *
 * @param before how many words were left before it
 * @param after the words that were left after it
 * @param ignored the clues that it went against; none if the expert would have done so too
 */
record GuessReview(
    String guesser, Clue clue, int before, List<Word> after, Word expert, List<String> ignored) {
  static final int WIDTH = 79;

  /** The most words that are listed as left. */
  private static final int FEW = 6;

  static GuessReview of(History.Guess guess) {
    List<Word> before = guess.view().candidates();
    Word expert = Solver.bestGuess(guess.view(), before);
    Clue clue = guess.clue();
    return new GuessReview(
        guess.guesser(),
        clue,
        before.size(),
        before.stream().filter(clue::allows).toList(),
        expert,
        expert.equals(clue.guess()) ? List.of() : guess.view().known().brokenBy(clue.guess()));
  }

  boolean isExperts() {
    return expert.equals(clue.guess());
  }

  /** An offensive guess is not repeated. */
  Text text(Lexicon lexicon) {
    Text tiles = lexicon.isUnsayable(clue.guess()) ? clue.maskedTiles() : clue.tiles();
    List<String> notes = new ArrayList<>();
    notes.add(
        "Words left: "
            + before
            + " -> "
            + after.size()
            + ". Expert: "
            + expert.shown()
            + (isExperts() ? ", the same." : "."));
    if (!clue.solves() && after.size() <= FEW) {
      notes.add("Left: " + after.stream().map(Word::shown).collect(joining(", ")) + ".");
    }
    if (!ignored.isEmpty()) {
      notes.add("Ignored: " + String.join("; ", ignored) + ".");
    }
    int column = tiles.width() + 3;
    return Text.columns(
        column,
        List.of(tiles, Text.wrapped(String.join("\n", notes), Math.max(20, WIDTH - column))));
  }
}
