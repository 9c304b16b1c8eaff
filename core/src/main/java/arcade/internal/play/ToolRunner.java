package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Codes;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.State;
import com.google.inject.Inject;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a game's tools. */
public final class ToolRunner {
  private final Environment environment;
  private final Configuration configuration;
  private final MatchLoader loader;
  private final Frontend frontend;
  private final Shell shell;

  @Inject
  ToolRunner(
      Environment environment,
      Configuration configuration,
      MatchLoader loader,
      Frontend frontend,
      Shell shell) {
    this.environment = environment;
    this.configuration = configuration;
    this.loader = loader;
    this.frontend = frontend;
    this.shell = shell;
  }

  /**
   * Runs a tool with no questions.
   *
   * @param savedGame the id or path of the game that it is to read, instead of the latest
   */
  public void run(GameTool tool, Optional<Preset> preset, Optional<String> savedGame) {
    SettingsInForce settings = settings(tool);
    run(tool, preset.map(settings::under).orElse(settings), savedGame);
  }

  /** Runs a tool once its preset's questions are answered. */
  public void askAndRun(GameTool tool, Optional<Preset> preset) {
    Interview.of(frontend, tool.game(), settings(tool), preset)
        .conduct(
            answered -> {
              run(tool, answered, Optional.empty());
              return true;
            });
  }

  private void run(GameTool tool, SettingsInForce settings, Optional<String> savedGame) {
    frontend.clear(tool.game().title() + ": " + tool.name());
    Chance chance = Chance.of(settings.seed(environment.now()).orElseGet(Codes::random));
    Supplier<State<?>> state = () -> lastState(tool.game(), savedGame);
    tool.create().run(new HostWorkbench(tool.game(), shell, settings, chance, frontend, state));
    frontend.waitForReader();
  }

  private SettingsInForce settings(GameTool tool) {
    return configuration.settings(tool.game().section(), tool.section().declarations());
  }

  private State<?> lastState(InstalledGame game, Optional<String> named) {
    Match match = loader.load(named, Optional.of(game));
    if (!match.game().id().equals(game.id())) {
      throw new Fault(
          message("saved.other-game", named.orElseThrow(), match.game().id(), game.id()));
    }
    return match.state();
  }
}
