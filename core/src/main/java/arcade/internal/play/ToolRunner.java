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
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Shell;
import arcade.internal.setup.Way;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.State;
import com.google.inject.Inject;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a game's tools. */
public final class ToolRunner {
  private final Environment environment;
  private final SetUp setUp;
  private final MatchLoader loader;
  private final Frontend frontend;
  private final Shell shell;
  private final Configuration configuration;

  @Inject
  ToolRunner(
      Environment environment,
      SetUp setUp,
      MatchLoader loader,
      Frontend frontend,
      Shell shell,
      Configuration configuration) {
    this.configuration = configuration;
    this.environment = environment;
    this.setUp = setUp;
    this.loader = loader;
    this.frontend = frontend;
    this.shell = shell;
  }

  /**
   * Runs a tool with no questions.
   *
   * @param operand the value of its operand, or the id or path of the game that it is to read
   */
  public void run(GameTool tool, Optional<Preset> preset, Optional<String> operand) {
    SettingsInForce settings = setUp.settings(new Way(tool.game(), Optional.of(tool), preset));
    run(
        tool,
        operand
            .flatMap(
                value ->
                    tool.create().operand().map(name -> settings.changing(Map.of(name, value))))
            .orElse(settings),
        operand);
  }

  /** Sets a tool up and runs it. Returns whether it ran. */
  public boolean askAndRun(Way way) {
    GameTool tool = way.tool().orElseThrow();
    return setUp
        .ask(
            way,
            SetUp.Asking.ALWAYS,
            tool.create()::check,
            answered -> {
              run(tool, answered, Optional.empty());
              return true;
            })
        .isPresent();
  }

  private void run(GameTool tool, SettingsInForce settings, Optional<String> savedGame) {
    frontend.clear(tool.game().title() + ": " + tool.title());
    Chance chance = Chance.of(settings.seed(environment.now()).orElseGet(Codes::random));
    Supplier<State<?>> state = () -> lastState(tool.game(), savedGame);
    Optional<LocalDate> date =
        Optional.of(environment.now().get().toLocalDate())
            .filter(any -> configuration.hostSettings().get("save").isOn());
    tool.create()
        .run(new HostWorkbench(tool.game(), shell, settings, chance, frontend, state, date));
    settings.remarks().forEach(frontend::warn);
    frontend.waitForReader();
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
