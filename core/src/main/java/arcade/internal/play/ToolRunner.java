package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Codes;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Reading;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Shell;
import arcade.internal.setup.Way;
import arcade.kit.lists.KeptLists;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.State;
import arcade.spi.Text;
import com.google.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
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
    Layers settings = setUp.settings(new Way(tool.game(), Optional.of(tool), preset));
    run(
        tool,
        operand
            .flatMap(
                value ->
                    tool.create().operand().map(name -> settings.answering(Map.of(name, value))))
            .orElse(settings),
        operand,
        false);
    frontend.waitForReader();
  }

  /**
   * Sets a tool up and runs it; empty if the user goes back. What it said is still on the screen.
   */
  Optional<Report> askAndRun(Way way, Optional<String> savedGame) {
    GameTool tool = way.tool().orElseThrow();
    return setUp.ask(
        way,
        SetUp.Asking.ALWAYS,
        tool.create()::check,
        answered -> run(tool, answered, savedGame, true));
  }

  /** Runs a tool on the saved game with an id. What it said is still on the screen. */
  Report read(GameTool tool, String id) {
    Way way = new Way(tool.game(), Optional.of(tool), Optional.empty());
    return run(tool, setUp.settings(way), Optional.of(id), frontend.isAttended());
  }

  /** What a tool printed and remarked, and the next steps that it offered. */
  record Report(String title, Text printed, List<String> remarks, List<FollowUp> offers) {}

  private Report run(GameTool tool, Layers settings, Optional<String> savedGame, boolean isAtMenu) {
    Reading reading = new Reading(settings).checked();
    String title = tool.game().title() + ": " + tool.title();
    frontend.clear(title);
    Chance chance = Chance.of(reading.seed(environment.now()).orElseGet(Codes::random));
    Supplier<State<?>> state = () -> lastState(tool.game(), savedGame);
    Optional<LocalDate> date =
        Optional.of(environment.now().get().toLocalDate())
            .filter(any -> configuration.hostSettings().get("save").isOn());
    HostWorkbench workbench =
        new HostWorkbench(
            tool.game(),
            shell,
            reading,
            chance,
            frontend,
            state,
            most -> loader.latestStates(tool.game(), most),
            new KeptLists(environment.dataFolder()),
            date,
            isAtMenu,
            new ArrayList<>(),
            new ArrayList<>());
    tool.create().run(workbench);
    reading.takeRemarks().forEach(workbench::remark);
    return new Report(
        title,
        Text.stack(workbench.printed()),
        workbench.remarked(),
        isAtMenu ? nextSteps(reading) : List.of());
  }

  private State<?> lastState(InstalledGame game, Optional<String> named) {
    Match match = loader.load(named.map(loader::latestOfSeries), Optional.of(game));
    if (!match.game().id().equals(game.id())) {
      throw new Fault(
          message("saved.other-game", named.orElseThrow(), match.game().id(), game.id()));
    }
    return match.state();
  }

  /** Answers are for the form, which is done with. */
  private static List<FollowUp> nextSteps(Reading reading) {
    return reading.offers().stream().filter(next -> !(next instanceof FollowUp.Answers)).toList();
  }
}
