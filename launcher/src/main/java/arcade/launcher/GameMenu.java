package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.play.FollowUps;
import arcade.internal.play.Session;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Way;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One game's menu: its ways to play, and then the presets of its tools. */
final class GameMenu {
  private final Configuration configuration;
  private final Session session;
  private final FollowUps tools;
  private final Frontend frontend;

  @Inject
  GameMenu(Configuration configuration, Session session, FollowUps tools, Frontend frontend) {
    this.configuration = configuration;
    this.session = session;
    this.tools = tools;
    this.frontend = frontend;
  }

  /** Offers a game's lines until one is started. With only one, that is its form. */
  void open(InstalledGame game) {
    List<Way> listed =
        Stream.concat(waysToPlay(game).stream(), waysToRunTools(game).stream())
            .filter(way -> way.preset().stream().allMatch(Preset::isListed))
            .toList();
    Submenu menu = new Submenu(game.title());
    Map<String, Submenu> groups = new HashMap<>();
    for (Way way : listed) {
      Optional<String> group = way.preset().flatMap(Preset::group);
      if (group.isPresent()) {
        add(groups.computeIfAbsent(group.get(), name -> addGroup(menu, game, name)), way);
      } else if (way.preset().isEmpty() && waysToPlay(game).size() > 1) {
        menu.add(message("home.any-mix"), message("home.any-mix.about"), () -> start(way));
      } else {
        add(menu, way);
      }
    }
    menu.offerUnlessAlone(frontend);
  }

  /** A game's presets, and then its defaults. */
  List<Way> waysToPlay(InstalledGame game) {
    List<Way> ways = new ArrayList<>();
    configuration
        .presets(game.section())
        .forEach(preset -> ways.add(Way.of(game, Optional.of(preset))));
    ways.add(Way.of(game, Optional.empty()));
    return ways;
  }

  private List<Way> waysToRunTools(InstalledGame game) {
    List<Way> ways = new ArrayList<>();
    for (GameTool tool : game.tools()) {
      for (Preset preset : configuration.presets(tool.section())) {
        ways.add(new Way(game, Optional.of(tool), Optional.of(preset)));
      }
    }
    return ways;
  }

  private Submenu addGroup(Submenu menu, InstalledGame game, String name) {
    String title = game.messages().find("group." + name).orElse(name);
    Submenu group = new Submenu(title);
    menu.add(
        title,
        game.messages().find("group." + name + ".about").orElse(""),
        () -> group.offer(frontend));
    return group;
  }

  private void add(Submenu menu, Way way) {
    menu.add(way.title(), way.about(), () -> start(way));
  }

  private boolean start(Way way) {
    return way.tool().isPresent()
        ? tools.runTool(way)
        : session.start(way, SetUp.Asking.ALWAYS, Session.Origin.MENU);
  }
}
