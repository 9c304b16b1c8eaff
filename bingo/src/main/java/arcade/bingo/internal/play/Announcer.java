package arcade.bingo.internal.play;

import static java.util.stream.Collectors.joining;

import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.List;

/** Ends the stages that one move decides, and collects what is said about them. */
final class Announcer {
  private static final int MOST_WINNERS_LISTED = 3;

  private Hall hall;
  private Text news = Text.EMPTY;
  private Text transcript = Text.EMPTY;

  Announcer(Hall hall) {
    this.hall = hall;
  }

  Hall hall() {
    return hall;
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

  /** Ends each stage that some card has completed: one call can decide several. */
  void announceWinners() {
    while (!hall.isOver()) {
      List<Integer> winners = hall.completeCards();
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
    if (!hall.isOver()) {
      say(Text.of("All " + hall.calls().count() + " balls have been called."));
    }
    while (!hall.isOver()) {
      List<Integer> complete = hall.completeCards();
      boolean unclaimed =
          complete.stream()
              .anyMatch(index -> Claim.check(hall, index).call() < hall.calls().count());
      endStage(unclaimed ? List.of() : complete);
    }
  }

  void endStage(List<Integer> winners) {
    List<String> shouts =
        winners.stream().map(index -> hall.set().holder(index) + " Bingo!").toList();
    if (shouts.isEmpty()) {
      String ending = hall.set().cards().isEmpty() ? " is over." : " ends unclaimed.";
      say(Text.of("The stage for " + hall.stage().name() + ending));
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
    hall = hall.endingStage(winners);
    if (!hall.isOver()) {
      say(Text.of("Next pattern: " + hall.stage().name() + "."));
    }
  }
}
