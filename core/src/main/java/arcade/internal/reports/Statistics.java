package arcade.internal.reports;

import arcade.internal.saves.SavedGames;
import arcade.spi.BarChart;
import arcade.spi.Names;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Each player's record at each game, worked out from the finished games. */
final class Statistics {
  private Statistics() {}

  /** The statistics of games that are listed oldest first. */
  static Text of(List<SavedGames.Entry> games) {
    Map<String, Map<String, Career>> byGame = new TreeMap<>();
    for (SavedGames.Entry game : games) {
      for (Standing standing : game.outcome().map(Status.Over::standings).orElse(List.of())) {
        byGame
            .computeIfAbsent(game.game(), id -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER))
            .computeIfAbsent(Names.composed(standing.name()), name -> new Career())
            .add(standing);
      }
    }
    if (byGame.isEmpty()) {
      return Text.of("No game with named players has been finished yet.");
    }
    Table table = new Table("Game", "Player", "Played", "Won", "Drawn", "Streak", "Best streak");
    List<Text> charts = new ArrayList<>();
    byGame.forEach(
        (game, careers) ->
            careers.forEach(
                (name, career) -> {
                  table.add(
                      game,
                      name,
                      career.played,
                      career.won,
                      career.drawn,
                      career.streak,
                      career.bestStreak);
                  charts.add(career.charts(game + ", " + name));
                }));
    return table.text().above(Text.stack(charts));
  }

  /** One player's running totals at one game. */
  private static final class Career {
    private final Map<String, Map<String, Long>> tallies = new LinkedHashMap<>();
    private int played;
    private int won;
    private int drawn;
    private int streak;
    private int bestStreak;

    void add(Standing standing) {
      played++;
      won += standing.result() == Standing.Result.WON ? 1 : 0;
      drawn += standing.result() == Standing.Result.DREW ? 1 : 0;
      streak =
          switch (standing.result()) {
            case WON -> streak + 1;
            case DREW, LOST -> 0;
            case UNRANKED -> streak;
          };
      bestStreak = Math.max(bestStreak, streak);
      for (Standing.Tally tally : standing.tallies()) {
        tallies
            .computeIfAbsent(tally.chart(), chart -> new LinkedHashMap<>())
            .merge(tally.bar(), (long) tally.count(), Long::sum);
      }
    }

    Text charts(String owner) {
      List<Text> charts = new ArrayList<>();
      tallies.forEach(
          (chart, counts) ->
              charts.add(
                  Text.BLANK
                      .above(Text.of(Style.HEADING, owner + ": " + chart))
                      .above(BarChart.of(counts))));
      return Text.stack(charts);
    }
  }
}
