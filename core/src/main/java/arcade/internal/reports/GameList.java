package arcade.internal.reports;

import static arcade.internal.Catalogue.message;

import arcade.internal.saves.Header;
import arcade.internal.saves.SavedGames;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Messages;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Lists;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The list of saved games, each dated by its latest move. */
record GameList(List<SavedGames.Entry> games, ZoneId zone, Function<String, Messages> catalogues)
    implements View {
  private static final int WIDEST_CELL = 40;

  /** Leaves room for the result in 80 columns. */
  private static final int WIDEST_PLAYERS_ON_A_SCREEN = 16;

  @Override
  public Text plain() {
    return table(WIDEST_CELL).plain();
  }

  @Override
  public Text screen(Canvas canvas) {
    return table(WIDEST_PLAYERS_ON_A_SCREEN).plain();
  }

  @Override
  public Text spoken() {
    return table(WIDEST_CELL).spoken();
  }

  static DateTimeFormatter dates(ZoneId zone) {
    return DateTimeFormatter.ofPattern(message("games.date"), Locale.ROOT).withZone(zone);
  }

  private View table(int widestPlayers) {
    if (games.isEmpty()) {
      return () -> Text.of(message("games.none"));
    }
    DateTimeFormatter date = dates(zone);
    Table table = new Table(message("games.headings"));
    for (SavedGames.Entry entry : games) {
      Header game = entry.header();
      String players = String.join(", ", Lists.transform(game.players(), Messages::name));
      String result =
          game.result().map(catalogues.apply(game.game())::say).orElse(message("games.unfinished"));
      table.add(
          entry.id(),
          shortened(game.game(), WIDEST_CELL),
          date.format(game.updated()),
          players.isEmpty() ? "-" : shortened(players, widestPlayers),
          shortened(result, WIDEST_CELL));
    }
    return table;
  }

  private static String shortened(String cell, int width) {
    return Layout.cut(Text.of(cell), width).toString().strip();
  }
}
