package arcade.internal.reports;

import static arcade.internal.Catalogue.message;

import arcade.internal.saves.SavedGames;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Status;
import arcade.spi.Text;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The list of saved games. */
final class GameList {
  private static final int WIDEST_CELL = 40;

  private GameList() {}

  /** A row for each game, dated by its latest move. */
  static Text of(
      List<SavedGames.Entry> games,
      ZoneId zone,
      Function<String, Messages> catalogues,
      boolean isSpoken) {
    if (games.isEmpty()) {
      return Text.of(message("games.none"));
    }
    DateTimeFormatter date = dates(zone);
    Table table = new Table(message("games.headings"), isSpoken);
    for (SavedGames.Entry game : games) {
      table.add(
          game.id(),
          shortened(game.game()),
          date.format(game.updated()),
          game.players().isEmpty() ? "-" : shortened(String.join(", ", game.players())),
          shortened(
              game.summary()
                  .map(catalogues.apply(game.game())::say)
                  .or(() -> game.outcome().map(Status.Over::summary))
                  .orElse(message("games.unfinished"))));
    }
    return table.text();
  }

  static DateTimeFormatter dates(ZoneId zone) {
    return DateTimeFormatter.ofPattern(message("games.date"), Locale.ROOT).withZone(zone);
  }

  private static String shortened(String cell) {
    return Layout.cut(Text.of(cell), WIDEST_CELL).toString().strip();
  }
}
