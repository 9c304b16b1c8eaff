package arcade.lingo.internal.tools;

import arcade.lingo.internal.clues.Clue;
import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.play.History;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Solver;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.List;
import java.util.function.LongConsumer;

/** {@code arcade lingo review}: sets each guess at a finished word beside the expert's. */
public final class ReviewTool implements Tool {
  private static final int TILES_WIDTH = 22;
  private static final int NOTE_WIDTH = 79 - TILES_WIDTH;

  @Override
  public boolean readsSavedGame() {
    return true;
  }

  @Override
  public void run(Workbench workbench) {
    List<History.Entry> words = ((History) workbench.savedGame()).entries();
    if (words.isEmpty()) {
      workbench.print(Text.of("No word of this game is over yet, so there is nothing to review."));
      return;
    }
    LongConsumer progress = workbench.progress(words.size());
    workbench.print(
        Text.stack(words.parallelStream().map(word -> review(word, progress)).toList()));
  }

  private static Text review(History.Entry word, LongConsumer progress) {
    Knowledge known = word.playedWord().known();
    Text text =
        Text.of(Style.HEADING, word.title() + ": " + word.playedWord().secret().shown())
            .plus(
                (known.isSolved() ? ", solved in " + known.clues().size() : ", missed")
                    + (word.playedWord().hints() == 0
                        ? ""
                        : "; hints: " + word.playedWord().hints()));
    for (int made = 0; made < known.clues().size(); made++) {
      text =
          text.above(review(known.clues().get(made), word.guesserView().apply(known.after(made))));
    }
    progress.accept(1);
    return text.above(Text.BLANK);
  }

  private static Text review(Clue clue, GuesserView guesserView) {
    List<Word> before = guesserView.candidates();
    Word expert = Solver.bestGuess(guesserView);
    Text notes =
        Text.of(
            "Words left: "
                + before.size()
                + " -> "
                + before.stream().filter(clue::allows).count()
                + ". Expert: "
                + expert.shown()
                + (expert.equals(clue.guess()) ? ", the same." : "."));
    List<String> ignored = guesserView.known().brokenBy(clue.guess());
    if (!ignored.isEmpty()) {
      notes = notes.above(Text.wrapped("Ignored: " + String.join("; ", ignored) + ".", NOTE_WIDTH));
    }
    return Text.columns(TILES_WIDTH, List.of(clue.tiles(), notes));
  }
}
