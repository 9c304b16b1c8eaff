package arcade.internal.cli;

import arcade.internal.frontend.Frontend;
import arcade.internal.play.Session;
import arcade.internal.play.ToolRunner;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.reports.ConfigReport;
import arcade.internal.reports.Reports;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Section;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Way;
import com.google.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Does what a command line asks, when that is not the menu. */
final class CommandRunner {
  private final Catalog catalog;
  private final Configuration configuration;
  private final Session games;
  private final ToolRunner tools;
  private final Reports reports;
  private final Frontend frontend;

  @Inject
  CommandRunner(
      Catalog catalog,
      Configuration configuration,
      Session games,
      ToolRunner tools,
      Reports reports,
      Frontend frontend) {
    this.frontend = frontend;
    this.catalog = catalog;
    this.configuration = configuration;
    this.games = games;
    this.tools = tools;
    this.reports = reports;
  }

  void run(CommandLine line) {
    if (line.request() instanceof Request.Play play) {
      games.start(
          Way.of(play.game(), preset(play.game(), line)),
          SetUp.Asking.IF_NEEDED,
          Session.Origin.COMMAND);
    } else if (line.request() instanceof Request.RunTool run) {
      tools.run(Way.of(run.tool(), preset(run.tool().game(), line)), run.operand());
    } else if (line.request() instanceof Request.RunCommand run) {
      Optional<InstalledGame> only = run.game();
      switch (run.command()) {
        case GAMES -> reports.games(only);
        case STATS -> reports.statistics(only);
        case RESUME ->
            games.resume(run.operand(), only, line.isOn(HostFlags.UNDO), Session.Origin.COMMAND);
        case REPLAY -> games.replay(run.operand(), only);
        case CONFIG -> config(only.map(List::of).orElse(catalog.games()), line);
      }
    }
  }

  /** Prints the settings, then deals each game, which finds any value that it would refuse. */
  private void config(List<InstalledGame> shown, CommandLine line) {
    ConfigReport report = new ConfigReport();
    report.add(catalog.hostSection(), configuration.hostLayers());
    for (InstalledGame game : shown) {
      report.add(game.section(), settings(game, List.of(), line));
      for (Section tool : game.section().commands().values()) {
        report.add(tool, settings(game, tool.declarations(), line));
      }
    }
    report.print(configuration.file(), frontend);
    for (InstalledGame game : shown) {
      for (Preset preset : configuration.presets(game.section())) {
        configuration.layers(game.section(), List.of(), Optional.of(preset));
      }
      games.deal(game, settings(game, List.of(), line));
    }
  }

  private Layers settings(InstalledGame game, List<Declaration> options, CommandLine line) {
    return configuration.layers(game.section(), options, preset(game, line));
  }

  private Optional<Preset> preset(InstalledGame game, CommandLine line) {
    return line.value(HostFlags.PRESET).map(name -> configuration.preset(game.section(), name));
  }
}
