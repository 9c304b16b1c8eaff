package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.play.FollowUps;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.setup.Way;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Offers every game's tools, each by its presets if it has any. */
final class ToolMenu implements Runnable {
  private final Catalog catalog;
  private final Configuration configuration;
  private final FollowUps tools;
  private final Frontend frontend;

  @Inject
  ToolMenu(Catalog catalog, Configuration configuration, FollowUps tools, Frontend frontend) {
    this.catalog = catalog;
    this.configuration = configuration;
    this.tools = tools;
    this.frontend = frontend;
  }

  @Override
  public void run() {
    Submenu menu = new Submenu(message("tools"));
    for (InstalledGame game : catalog.games()) {
      for (Way way :
          ways(game).stream()
              .filter(its -> its.preset().map(Preset::isNumbered).orElse(true))
              .toList()) {
        menu.add(
            Text.of(Style.HEADING, game.title() + "  ").plus(way.title()),
            way.tool().orElseThrow().name(),
            () -> run(way));
      }
    }
    menu.offer(frontend);
  }

  /** The ways to run a game's tools. */
  List<Way> ways(InstalledGame game) {
    List<Way> ways = new ArrayList<>();
    for (GameTool tool : game.tools()) {
      List<Preset> presets = configuration.presets(tool.section());
      presets.stream()
          .filter(Preset::isListed)
          .forEach(preset -> ways.add(new Way(game, Optional.of(tool), Optional.of(preset))));
      ways.addAll(
          presets.isEmpty()
              ? List.of(new Way(game, Optional.of(tool), Optional.empty()))
              : List.of());
    }
    return ways;
  }

  boolean run(Way way) {
    return tools.runTool(way);
  }
}
