package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Frontend;
import arcade.internal.play.Session;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.reports.Reports;
import arcade.internal.saves.Preferences;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.setup.Options;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Way;
import arcade.spi.Text;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first screen on a terminal: the likeliest choices, then the games, then the rest. */
final class Home {
  private final Catalog catalog;
  private final Configuration configuration;
  private final Preferences preferences;
  private final Session session;
  private final ToolMenu tools;
  private final SavedGameMenu savedGames;
  private final Options options;
  private final Reports reports;
  private final Frontend frontend;

  @Inject
  Home(
      Catalog catalog,
      Configuration configuration,
      Preferences preferences,
      Session session,
      ToolMenu tools,
      SavedGameMenu savedGames,
      Options options,
      Reports reports,
      Frontend frontend) {
    this.reports = reports;
    this.catalog = catalog;
    this.configuration = configuration;
    this.preferences = preferences;
    this.session = session;
    this.tools = tools;
    this.savedGames = savedGames;
    this.options = options;
    this.frontend = frontend;
  }

  /** The choices as they stand now. */
  List<Choice<Runnable>> choices(Runnable quit) {
    List<Choice<Runnable>> choices = new ArrayList<>();
    List<Way> ways = catalog.games().stream().flatMap(game -> ways(game).stream()).toList();
    if (savedGames.canResume()) {
      add(choices, "continue", savedGames::resume);
    }
    ways.stream()
        .filter(
            way ->
                preferences.last().equals(Optional.of(way.id()))
                    && way.preset().filter(Preset::isDaily).isEmpty())
        .forEach(
            way ->
                add(
                    choices,
                    message("home.same"),
                    way.title(),
                    () -> start(way, SetUp.Asking.AS_LAST_TIME)));
    ways.stream()
        .filter(way -> way.preset().filter(Preset::isDaily).isPresent())
        .limit(1)
        .forEach(
            way ->
                add(
                    choices,
                    message("home.today")
                        + message("home.streak", reports.streak()).stripTrailing(),
                    message("home.today.about"),
                    () -> start(way, SetUp.Asking.AS_LAST_TIME)));
    catalog.games().forEach(game -> add(choices, game.title(), game.summary(), () -> open(game)));
    add(choices, "past", savedGames::offerPast);
    add(choices, "options", options::show);
    add(choices, "quit", quit);
    return choices;
  }

  /**
   * Offers a game's ways to play and its tools, until one is started. With only one, that is its
   * form.
   */
  private void open(InstalledGame game) {
    Submenu menu = new Submenu(game.title());
    for (Way way : ways(game)) {
      boolean isAnyMix = way.preset().isEmpty() && ways(game).size() > 1;
      menu.add(
          isAnyMix ? message("home.any-mix") : way.title(),
          isAnyMix ? message("home.any-mix.about") : way.about(),
          () -> start(way, SetUp.Asking.ALWAYS));
    }
    tools.ways(game).stream()
        .filter(way -> way.preset().isPresent())
        .forEach(way -> menu.add(way.title(), way.about(), () -> tools.run(way)));
    menu.offerUnlessAlone(frontend);
  }

  /** Its presets, and then its defaults. */
  private List<Way> ways(InstalledGame game) {
    return Stream.concat(
            configuration.presets(game.section()).stream()
                .filter(Preset::isListed)
                .map(Optional::of),
            Stream.of(Optional.<Preset>empty()))
        .map(preset -> Way.of(game, preset))
        .toList();
  }

  private boolean start(Way way, SetUp.Asking asking) {
    return session.start(way, asking, Session.Origin.MENU);
  }

  private void add(List<Choice<Runnable>> choices, String key, Runnable action) {
    add(choices, message("home." + key), message("home." + key + ".about"), action);
  }

  /** No name picks a line, since a game's name that is typed starts that game at once. */
  private void add(List<Choice<Runnable>> choices, String label, String about, Runnable action) {
    choices.add(
        new Choice<>(
            (frontend.isSpoken() ? "" : "#") + (choices.size() + 1),
            Text.of(label),
            List.of(),
            about,
            action));
  }
}
