package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.play.FollowUps;
import arcade.internal.play.Session;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.reports.Reports;
import arcade.internal.saves.SavedGames;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import com.google.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Offers the saved games, the latest first, and then what can be done with the one chosen. */
final class SavedGameMenu {
  private final Catalog catalog;
  private final SavedGames saves;
  private final Session games;
  private final FollowUps tools;
  private final Reports reports;
  private final Frontend frontend;

  @Inject
  SavedGameMenu(
      Catalog catalog,
      SavedGames saves,
      Session games,
      FollowUps tools,
      Reports reports,
      Frontend frontend) {
    this.catalog = catalog;
    this.saves = saves;
    this.games = games;
    this.tools = tools;
    this.reports = reports;
    this.frontend = frontend;
  }

  /** The saves of the games that are installed, least recently played first. */
  List<SavedGames.Entry> playable() {
    return saves.readable().stream()
        .filter(entry -> catalog.find(entry.header().game()).isPresent())
        .toList();
  }

  /** Offers the saved games and the statistics. */
  void offerPast() {
    Submenu menu = new Submenu(message("home.past"));
    if (saves.exist()) {
      menu.add(message("saved-games"), message("saved-games.about"), this::offerGames);
    }
    menu.add(
        message("statistics"),
        message("statistics.about"),
        () -> {
          reports.statistics(Optional.empty());
          return false;
        });
    menu.offerUnlessAlone(frontend);
  }

  /** Goes on with that game or, if its file is damaged, with the one before. */
  void resume() {
    games.resume(Optional.empty(), Optional.empty(), false, Session.Origin.MENU);
  }

  private boolean offerGames() {
    List<SavedGames.Entry> entries = Lists.reverse(saves.list());
    List<Text> rows = reports.rows(entries);
    Submenu menu = new Submenu(message("saved-games"));
    for (int i = 0; i < entries.size(); i++) {
      SavedGames.Entry entry = entries.get(i);
      menu.add(rows.get(i), entry.id(), () -> open(entry));
    }
    return menu.offer(frontend);
  }

  private boolean open(SavedGames.Entry entry) {
    Optional<String> id = Optional.of(entry.id());
    Submenu menu = new Submenu(message("saved-game", entry.id()));
    if (entry.header().canContinue(frontend.isAttended())) {
      menu.add(
          message("resume"), () -> games.resume(id, Optional.empty(), false, Session.Origin.MENU));
    }
    menu.add(message("replay"), () -> games.replay(id, Optional.empty()));
    for (GameTool tool :
        catalog.find(entry.header().game()).map(InstalledGame::tools).orElse(List.of())) {
      if (tool.readsSavedGame()) {
        menu.add(tool.title(), () -> tools.read(tool, entry.id()));
      }
    }
    return menu.offer(frontend);
  }
}
