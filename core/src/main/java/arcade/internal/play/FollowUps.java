package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Question;
import arcade.internal.plugins.GameTool;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.settings.Configuration;
import arcade.internal.settings.Preset;
import arcade.internal.setup.Detours;
import arcade.internal.setup.SetUp;
import arcade.internal.setup.Way;
import arcade.spi.FollowUp;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs a tool from the menu, and takes the user on to whatever it or a form offers next. */
public final class FollowUps implements Detours {
  private final Configuration configuration;
  private final Session session;
  private final ToolRunner tools;
  private final Frontend frontend;
  private final Environment environment;

  @Inject
  FollowUps(
      Configuration configuration,
      Session session,
      ToolRunner tools,
      Frontend frontend,
      Environment environment) {
    this.configuration = configuration;
    this.session = session;
    this.tools = tools;
    this.frontend = frontend;
    this.environment = environment;
  }

  /** Sets a tool up, runs it and offers what follows. Returns whether something was done. */
  public boolean runTool(Way way) {
    return runTool(way, Optional.empty());
  }

  @Override
  public void read(GameTool tool, String id) {
    ToolRunner.Report report = tools.read(tool, id);
    if (report.offers().isEmpty()) {
      frontend.waitForReader();
    } else {
      offer(new Way(tool.game(), Optional.of(tool), Optional.empty()), report, Optional.of(id));
    }
  }

  private boolean runTool(Way way, Optional<String> savedGame) {
    Optional<ToolRunner.Report> report = tools.askAndRun(way, savedGame);
    if (report.isEmpty()) {
      return false;
    }
    if (report.get().offers().isEmpty()) {
      frontend.waitForReader();
      return true;
    }
    return offer(way, report.get(), savedGame) || way.preset().filter(Preset::isListed).isEmpty();
  }

  @Override
  public boolean take(InstalledGame game, FollowUp next) {
    return take(game, next, Optional.empty());
  }

  private boolean take(InstalledGame game, FollowUp next, Optional<String> savedGame) {
    if (next instanceof FollowUp.Play play) {
      Preset preset = configuration.preset(game.section(), play.preset());
      return session.start(
          new Way(game, Optional.empty(), Optional.of(preset), play.answers()),
          SetUp.Asking.ALWAYS,
          Session.Origin.MENU);
    }
    if (next instanceof FollowUp.Run run) {
      GameTool tool = new GameTool(game, run.tool());
      Preset preset = configuration.preset(tool.section(), run.preset());
      return runTool(
          new Way(game, Optional.of(tool), Optional.of(preset), run.answers()), savedGame);
    }
    if (next instanceof FollowUp.Open open) {
      boolean opens = new Browser(environment).open(open.page());
      frontend.warn(message(opens ? "browser.opened" : "browser.failed"));
    }
    return false;
  }

  /** Offers a tool's next steps until one gets something done, and returns whether one did. */
  private boolean offer(Way way, ToolRunner.Report report, Optional<String> savedGame) {
    Choices<Optional<FollowUp>> choices = choices(report);
    while (true) {
      frontend.show(report.title(), choices);
      Optional<FollowUp> next =
          frontend
              .asker()
              .choose(
                  new Question(message("result.prompt"), message("result.help")).leftByEscape(),
                  choices,
                  typed -> Optional.empty())
              .flatMap(Function.identity());
      if (next.isEmpty()) {
        return false;
      }
      if (take(way.game(), next.get(), savedGame)) {
        return true;
      }
      if (way.preset().flatMap(Preset::form).filter(List::isEmpty).isPresent()) {
        return runTool(way, savedGame); // It only shows things, and they may have changed.
      }
      frontend.clear(report.title());
      frontend.say(report.printed());
      report.remarks().forEach(frontend::warn);
    }
  }

  /** A list; or a row, where what the tool printed needs the room. */
  private static Choices<Optional<FollowUp>> choices(ToolRunner.Report report) {
    List<Choice<Optional<FollowUp>>> steps = new ArrayList<>();
    for (FollowUp next : report.offers()) {
      steps.add(new Choice<>(Integer.toString(steps.size() + 1), next.label(), Optional.of(next)));
    }
    Choice<Optional<FollowUp>> back = new Choice<>("0", message("back"), Optional.empty());
    if (report.printed().height() == 0) {
      return new Choices<>("", steps, List.of(back));
    }
    steps.add(back);
    return Choices.row(steps);
  }
}
