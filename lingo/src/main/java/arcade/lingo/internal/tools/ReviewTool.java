package arcade.lingo.internal.tools;

import static java.util.stream.Collectors.groupingBy;

import arcade.lingo.internal.play.History;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;

/** {@code arcade lingo review}: sets each guess at a finished word beside the expert's. */
public final class ReviewTool implements Tool {
  @Override
  public boolean readsSavedGame() {
    return true;
  }

  @Override
  public void run(Workbench workbench) {
    History history = (History) workbench.savedGame();
    List<History.Entry> words = history.entries();
    if (words.isEmpty()) {
      workbench.print(Text.of("No word of this game is over yet, so there is nothing to review."));
      return;
    }
    LongConsumer progress = workbench.progress(words.size());
    List<List<GuessReview>> reviews =
        words.parallelStream().map(word -> review(word, progress)).toList();
    for (int i = 0; i < words.size(); i++) {
      Iterator<GuessReview> reviewed = reviews.get(i).iterator();
      List<Text> guesses =
          words.get(i).rows().stream()
              .map(
                  row ->
                      row instanceof History.Lost lost
                          ? Text.of(lost.slip().by(lost.guesser()))
                          : reviewed.next().text(history.lexicon()))
              .toList();
      workbench.print(heading(words.get(i)).above(Text.stack(guesses)).above(Text.BLANK));
    }
    workbench.print(Text.of(Style.HEADING, "Summary"));
    reviews.stream()
        .flatMap(List::stream)
        .collect(groupingBy(GuessReview::guesser, LinkedHashMap::new, Collectors.toList()))
        .forEach((name, guesses) -> workbench.print(summary(name, guesses)));
  }

  private static List<GuessReview> review(History.Entry word, LongConsumer progress) {
    List<GuessReview> reviews = word.guesses().stream().map(GuessReview::of).toList();
    progress.accept(1);
    return reviews;
  }

  private static Text heading(History.Entry word) {
    return Text.of(Style.HEADING, word.title() + ": " + word.secret().shown())
        .plus(", " + word.outcome());
  }

  private static Text summary(String name, List<GuessReview> guesses) {
    long careless = guesses.stream().filter(guess -> !guess.ignored().isEmpty()).count();
    return Text.wrapped(
        "%s: %s solved in %s %s, %s as the expert, %s ignoring a clue."
            .formatted(
                name,
                guesses.stream().filter(guess -> guess.clue().solves()).count(),
                guesses.size(),
                guesses.size() == 1 ? "guess" : "guesses",
                guesses.stream().filter(GuessReview::isExperts).count(),
                careless),
        GuessReview.WIDTH);
  }
}
