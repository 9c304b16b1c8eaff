package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.List;

/** Ends the stages that one move decides, and collects what is said about them. */
final class Announcer {
  private static final int MOST_WINNERS_LISTED = 3;

  private CallerView view;
  private Text news = Text.EMPTY;
  private Text transcript = Text.EMPTY;

  Announcer(CallerView view) {
    this.view = view;
  }

  CallerView view() {
    return view;
  }

  /** What was said, for a terminal, where many winners share a line. */
  Text news() {
    return news;
  }

  /** What was said, for plain output. */
  Text transcript() {
    return transcript;
  }

  void say(Text text) {
    news = news.above(text);
    transcript = transcript.above(text);
  }

  /** Says something in plain output alone, where a terminal has a picture of it. */
  void print(Text text) {
    transcript = transcript.above(text);
  }

  /** Puts checked cards on the screen. */
  void show(List<Integer> indexes) {
    view = view.checking(indexes);
  }

  /** Adds late winners to a stage that has ended. */
  void share(int stage, List<Integer> late) {
    for (int index : late) {
      say(Text.of(Style.HEADING, view.set().holder(index) + " Bingo!"));
    }
    say(Text.of("The prize for " + view.stages().get(stage).name() + " is shared."));
    view = view.sharing(stage, late);
  }

  /** Ends each stage that some card has completed: one call can decide several. */
  void announceWinners() {
    while (!view.isOver()) {
      List<Integer> winners = view.completeCards();
      if (winners.isEmpty()) {
        return;
      }
      endStage(winners);
    }
  }

  /**
   * Ends the stages that are left when the balls run out. If a stage was first completed by the
   * last ball, those cards had no time to shout, and win it; any other stage goes unclaimed.
   */
  void settleAtLastBall() {
    if (!view.isOver()) {
      say(Text.of("All " + view.calls().count() + " balls have been called."));
    }
    while (!view.isOver()) {
      List<Integer> complete = view.completeCards();
      boolean unclaimed =
          complete.stream()
              .anyMatch(index -> Claim.check(view, index).call() < view.calls().count());
      endStage(unclaimed ? List.of() : complete);
    }
  }

  void endStage(List<Integer> winners) {
    List<String> shouts =
        winners.stream().map(index -> view.set().holder(index) + " Bingo!").toList();
    if (shouts.isEmpty()) {
      String ending = view.set().cards().isEmpty() ? " is over." : " ends unclaimed.";
      say(Text.of("The stage for " + view.stage().name() + ending));
    } else {
      String listed = String.join("\n", shouts);
      String packed =
          Lists.partition(shouts, 4).stream()
              .map(row -> String.join("  ", row))
              .collect(joining("\n"));
      transcript = transcript.above(listed);
      news =
          news.above(Text.of(Style.HEADING, shouts.size() > MOST_WINNERS_LISTED ? packed : listed));
    }
    view = view.endingStage(winners);
    if (!view.isOver()) {
      say(Text.of("Next pattern: " + view.stage().name() + "."));
    }
  }
}
