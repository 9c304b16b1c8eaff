package arcade.internal.cli;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.play.Dealer;
import arcade.internal.play.Replay;
import arcade.internal.play.Sessions;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.reports.ConfigReport;
import arcade.internal.reports.GameList;
import arcade.internal.reports.Statistics;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.LayeredSettings;
import arcade.internal.settings.Section;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs the host's own commands. */
final class CommandRunner {
  private final Environment environment;
  private final Display display;
  private final Catalog catalog;
  private final Configuration configuration;
  private final SavedGames saves;
  private final Dealer dealer;
  private final Sessions sessions;
  private final Replay replay;

  @Inject
  CommandRunner(
      Environment environment,
      Display display,
      Catalog catalog,
      Configuration configuration,
      SavedGames saves,
      Dealer dealer,
      Sessions sessions,
      Replay replay) {
    this.environment = environment;
    this.display = display;
    this.catalog = catalog;
    this.configuration = configuration;
    this.saves = saves;
    this.dealer = dealer;
    this.sessions = sessions;
    this.replay = replay;
  }

  /** Runs a command; {@code settingsOf} gives a game's settings under any preset that was named. */
  void run(
      Request.RunCommand request,
      boolean undo,
      Function<InstalledGame, LayeredSettings> settingsOf) {
    Optional<InstalledGame> only = request.game();
    switch (request.command()) {
      case GAMES -> display.print(GameList.of(saved(only), environment.now().get().getZone()));
      case STATS -> display.print(Statistics.of(saved(only)));
      case RESUME -> sessions.resume(request.operand(), only, undo);
      case REPLAY -> replay.show(request.operand(), only);
      case CONFIG -> config(only.map(List::of).orElse(catalog.games()), settingsOf);
    }
  }

  private List<SavedGames.Entry> saved(Optional<InstalledGame> only) {
    return saves.list().stream()
        .filter(entry -> only.isEmpty() || only.get().id().equals(entry.game()))
        .toList();
  }

  /** Prints the settings, then deals each game, which finds any value that it would refuse. */
  private void config(
      List<InstalledGame> games, Function<InstalledGame, LayeredSettings> settingsOf) {
    Section host = catalog.hostSection();
    List<LayeredSettings.InForce> all = new ArrayList<>(configuration.settings(host).inForce(host));
    for (InstalledGame game : games) {
      LayeredSettings settings = settingsOf.apply(game);
      all.addAll(settings.inForce(game.section()));
      game.section().commands().values().forEach(tool -> all.addAll(settings.inForce(tool)));
    }
    display.print(ConfigReport.of(configuration.file(), all));
    games.forEach(game -> game.guard(() -> dealer.deal(game, settingsOf.apply(game))));
  }
}
