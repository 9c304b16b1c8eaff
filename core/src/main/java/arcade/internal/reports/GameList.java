package arcade.internal.reports;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.SavedGames;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The list of saved games. */
final class GameList {
  private static final int WIDEST_CELL = 40;

  /** Leaves room for the result in 80 columns. */
  private static final int WIDEST_PLAYERS_ON_A_SCREEN = 16;

  private GameList() {}

  /** A row for each game, dated by its latest move. */
  static Text of(
      List<SavedGames.Entry> games,
      ZoneId zone,
      Function<String, Messages> catalogues,
      Frontend frontend) {
    if (games.isEmpty()) {
      return Text.of(message("games.none"));
    }
    DateTimeFormatter date = dates(zone);
    Table table = new Table(message("games.headings"), frontend.isSpoken());
    int widestPlayers = frontend.isLive() ? WIDEST_PLAYERS_ON_A_SCREEN : WIDEST_CELL;
    for (SavedGames.Entry game : games) {
      table.add(
          game.id(),
          shortened(game.game(), WIDEST_CELL),
          date.format(game.updated()),
          game.players().isEmpty()
              ? "-"
              : shortened(
                  String.join(", ", Lists.transform(game.players(), Messages::name)),
                  widestPlayers),
          shortened(
              game.summary()
                  .map(catalogues.apply(game.game())::say)
                  .or(() -> game.outcome().map(SavedGame.Outcome::summary))
                  .orElse(message("games.unfinished")),
              WIDEST_CELL));
    }
    return table.text();
  }

  static DateTimeFormatter dates(ZoneId zone) {
    return DateTimeFormatter.ofPattern(message("games.date"), Locale.ROOT).withZone(zone);
  }

  private static String shortened(String cell, int width) {
    return Layout.cut(Text.of(cell), width).toString().strip();
  }
}
