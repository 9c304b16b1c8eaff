package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Frontend;
import arcade.internal.play.ToolRunner;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Offers every game's tools, each by its presets if it has any. */
final class ToolMenu implements Runnable {
  private final Catalog catalog;
  private final Configuration configuration;
  private final ToolRunner tools;
  private final Frontend frontend;

  @Inject
  ToolMenu(Catalog catalog, Configuration configuration, ToolRunner tools, Frontend frontend) {
    this.catalog = catalog;
    this.configuration = configuration;
    this.tools = tools;
    this.frontend = frontend;
  }

  @Override
  public void run() {
    Submenu menu = new Submenu(message("tools"));
    for (InstalledGame game : catalog.games()) {
      for (GameTool tool : game.tools()) {
        List<Preset> presets = configuration.presets(tool.section());
        if (presets.isEmpty()) {
          add(menu, tool, tool.section().summary(), Optional.empty());
        }
        presets.forEach(preset -> add(menu, tool, preset.title(), Optional.of(preset)));
      }
    }
    menu.offer(frontend);
  }

  private void add(Submenu menu, GameTool tool, String title, Optional<Preset> preset) {
    menu.add(
        Text.of(Style.HEADING, tool.game().title() + "  ").plus(title.replaceFirst("\\.$", "")),
        tool.name(),
        () -> tools.askAndRun(tool, preset));
  }
}
