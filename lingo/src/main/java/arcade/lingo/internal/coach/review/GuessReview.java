package arcade.lingo.internal.coach.review;

import static arcade.lingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.rules.Fact;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Solver;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.words.Word;
import arcade.lingo.internal.words.lists.Lexicon;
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
    String guesser, Clue clue, int before, List<Word> after, Word expert, List<Fact> ignored) {
  static final int WIDTH = 79;

  /** The most words that are listed as left. */
  private static final int FEW = 6;

  static GuessReview of(String guesser, Clue clue, GuesserView view) {
    List<Word> before = view.candidates();
    Word expert = Solver.bestGuess(view, before);
    return new GuessReview(
        guesser,
        clue,
        before.size(),
        before.stream().filter(clue::allows).toList(),
        expert,
        expert.equals(clue.guess()) ? List.of() : Fact.brokenBy(clue.guess(), view.known()));
  }

  boolean isExperts() {
    return expert.equals(clue.guess());
  }

  /** An offensive guess is not repeated. */
  Text text(Lexicon lexicon) {
    Text tiles = Lines.tiles(clue, lexicon.isUnsayable(clue.guess()));
    List<String> notes = new ArrayList<>();
    notes.add(
        message(
            isExperts() ? "review.same" : "review.other", before, after.size(), expert.shown()));
    if (!clue.solves() && after.size() <= FEW) {
      notes.add(message("review.left", after.stream().map(Word::shown).collect(joining(", "))));
    }
    if (!ignored.isEmpty()) {
      notes.add(message("review.ignored", Lines.facts(ignored)));
    }
    int column = tiles.width() + 3;
    return Text.columns(
        column,
        List.of(tiles, Text.wrapped(String.join("\n", notes), Math.max(20, WIDTH - column))));
  }
}
