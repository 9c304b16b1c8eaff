package arcade.internal.reports;

import arcade.internal.saves.Days;
import arcade.internal.saves.SavedGames;
import arcade.spi.Names;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Style;
import arcade.spi.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Each player's record at each kind of game, worked out from the finished games. */
final class Statistics {
  private Statistics() {}

  /** The statistics of games that are listed oldest first. A repeat doesn't count. */
  static Text of(List<SavedGames.Entry> games, LocalDate today) {
    Map<String, Map<String, Career>> byKind = new TreeMap<>();
    for (SavedGames.Entry game : games) {
      Optional<LocalDate> day = Days.playedInTime(game);
      String kind =
          (day.isPresent() ? "daily " : "")
              + game.game()
              + (game.category().isEmpty() ? "" : " (" + game.category() + ")");
      for (Standing standing :
          game.outcome()
              .filter(any -> !game.repeat())
              .map(Status.Over::standings)
              .orElse(List.of())) {
        byKind
            .computeIfAbsent(kind, any -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER))
            .computeIfAbsent(Names.composed(standing.name()), name -> new Career())
            .add(standing, day);
      }
    }
    if (byKind.isEmpty()) {
      return Text.of("No game with named players has been finished yet.");
    }
    Table table = new Table("Game", "Player", "Played", "Won", "Drawn", "Streak", "Best streak");
    List<Text> details = new ArrayList<>();
    byKind.forEach(
        (kind, careers) ->
            careers.forEach(
                (name, career) -> {
                  table.add(
                      Stream.concat(Stream.of(kind, name), career.figures(today).stream())
                          .toArray());
                  details.add(career.details(kind + ", " + name));
                }));
    boolean anyDaily = byKind.keySet().stream().anyMatch(kind -> kind.startsWith("daily "));
    Text key =
        Text.of(Style.MUTED, "A streak is of wins in a row; in a daily game, of days played.");
    return table.text().above(anyDaily ? key : Text.EMPTY).above(Text.stack(details));
  }
}
