package arcade.bingo.internal.play;

import arcade.spi.Standing;
import arcade.spi.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How a finished game counts in the statistics, where only named cards do. */
final class BingoResult {
  private static final int MOST_WINNERS_NAMED = 4;

  private BingoResult() {}

  static Status.Over of(Hall hall) {
    List<String> winners =
        hall.winners().stream().flatMap(List::stream).distinct().map(hall.set()::holder).toList();
    String who =
        winners.size() > MOST_WINNERS_NAMED
            ? winners.size() + " cards"
            : String.join(", ", winners);
    return new Status.Over(
        winners.isEmpty() ? "ended at call " + hall.calls().count() : who + " won",
        IntStream.range(0, hall.set().players().size())
            .mapToObj(index -> standing(hall, index))
            .toList());
  }

  /** A stage won alone is a win; failing that, a shared one is a draw. */
  private static Standing standing(Hall hall, int index) {
    List<Standing.Tally> tallies = new ArrayList<>();
    for (int stage = 0; stage < hall.stages().size(); stage++) {
      if (hall.winners().get(stage).contains(index)) {
        tallies.add(new Standing.Tally("Bingos by pattern", hall.stages().get(stage).name(), 1));
      }
    }
    Standing.Result result;
    if (hall.set().cards().size() == 1) {
      result = Standing.Result.UNRANKED;
    } else if (hall.winners().contains(List.of(index))) {
      result = Standing.Result.WON;
    } else {
      result = tallies.isEmpty() ? Standing.Result.LOST : Standing.Result.DREW;
    }
    return new Standing(hall.set().holder(index), result, tallies);
  }
}
