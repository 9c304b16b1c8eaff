package arcade.internal.reports;

import arcade.internal.saves.SavedGames;
import arcade.spi.Layout;
import arcade.spi.Text;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** The list of saved games. */
final class GameList {
  private static final int WIDEST_CELL = 40;

  private GameList() {}

  /** A row for each game, dated by its latest move. */
  static Text of(List<SavedGames.Entry> games, ZoneId zone) {
    if (games.isEmpty()) {
      return Text.of("There are no saved games.");
    }
    DateTimeFormatter date =
        DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(zone);
    Table table = new Table("Id", "Game", "Date", "Players", "Result");
    for (SavedGames.Entry game : games) {
      table.add(
          game.id(),
          shortened(game.game()),
          date.format(game.updated()),
          game.players().isEmpty() ? "-" : shortened(String.join(", ", game.players())),
          game.outcome().map(over -> shortened(over.summary())).orElse("unfinished"));
    }
    return table.text();
  }

  private static String shortened(String cell) {
    return Layout.cut(Text.of(cell), WIDEST_CELL).toString().strip();
  }
}
