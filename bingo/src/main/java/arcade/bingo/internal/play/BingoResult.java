package arcade.bingo.internal.play;

import arcade.spi.Standing;
import arcade.spi.Status;
import java.util.ArrayList;
import java.util.List;

/** How a finished game counts in the statistics, where only named cards do. */
final class BingoResult {
  private static final int MOST_WINNERS_NAMED = 4;

  private BingoResult() {}

  static Status.Over of(CallerView view) {
    List<String> winners =
        view.winners().stream().flatMap(List::stream).distinct().map(view.set()::holder).toList();
    String who =
        winners.size() > MOST_WINNERS_NAMED
            ? winners.size() + " cards"
            : String.join(", ", winners);
    return new Status.Over(
        winners.isEmpty() ? "ended at call " + view.calls().count() : who + " won",
        view.set().named().mapToObj(index -> standing(view, index)).toList());
  }

  /** A stage won alone is a win; failing that, a shared one is a draw. */
  private static Standing standing(CallerView view, int index) {
    List<Standing.Tally> tallies = new ArrayList<>();
    for (int stage = 0; stage < view.stages().size(); stage++) {
      if (view.winners().get(stage).contains(index)) {
        tallies.add(new Standing.Tally("Bingos by pattern", view.stages().get(stage).name(), 1));
      }
    }
    Standing.Result result;
    if (view.set().cards().size() == 1) {
      result = Standing.Result.UNRANKED;
    } else if (view.winners().contains(List.of(index))) {
      result = Standing.Result.WON;
    } else {
      result = tallies.isEmpty() ? Standing.Result.LOST : Standing.Result.DREW;
    }
    return new Standing(view.set().holder(index), result, tallies);
  }
}
