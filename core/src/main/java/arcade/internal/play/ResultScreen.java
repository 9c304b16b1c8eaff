package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Presenter;
import arcade.internal.plugins.GameTool;
import arcade.internal.saves.Days;
import arcade.internal.saves.Setup;
import arcade.internal.settings.Flags;
import arcade.internal.setup.Detours;
import arcade.internal.setup.Shell;
import arcade.spi.Input;
import arcade.spi.Occasion;
import arcade.spi.Sequel;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What follows a finished game: its result to share and, on a live screen, a choice of what to do.
 *
 * @param highContrast whether the user has chosen that theme, even where there is no colour
 */
record ResultScreen(
    Sitting sitting, Frontend frontend, Detours detours, Shell shell, boolean highContrast) {
  /** How the user goes on. */
  sealed interface Next {}

  /** After a detour, such as a review, the user stays and the result is shown again. */
  enum Simply implements Next {
    PLAY_AGAIN,
    UNDO,
    LEAVE,
    STAY
  }

  /** To the next game of a series. */
  record GoOn(Sequel<?> sequel) implements Next {}

  /** Shows the result until the user goes on; {@code wayOut} is what leaving is called. */
  Next show(String wayOut) {
    Match match = sitting.match();
    while (true) {
      Text advice =
          sitting
              .savedId()
              .filter(id -> match.undoRefusal().isEmpty())
              .map(
                  id ->
                      Text.of(
                          message("undo.advice", shell.command(List.of("resume", id, "--undo")))))
              .orElse(Text.EMPTY);
      Text commands =
          Text.stack(Lists.transform(followUps(), tool -> Text.of(Style.MUTED, line(tool))));
      Next next =
          sitting
              .presenter()
              .result(
                  new Presenter.Result(
                      match.lastNews(),
                      toShare().above(commands),
                      advice,
                      match.hasPlannedSequel()),
                  choices(wayOut),
                  this::unlisted)
              .map(Supplier::get)
              .orElse(Simply.LEAVE);
      if (next != Simply.STAY) {
        return next;
      }
      sitting.presenter().position(match.state());
      frontend.say(match.lastNews());
    }
  }

  private Choices<Supplier<Next>> choices(String wayOut) {
    Match match = sitting.match();
    List<Choice<Supplier<Next>>> row = new ArrayList<>();
    if (!match.leadsOn()) {
      row.add(new Choice<>("p", message("result.again"), () -> Simply.PLAY_AGAIN, "again", "n"));
    }
    for (Sequel<?> sequel : match.sequels()) {
      Supplier<Next> onward = () -> new GoOn(sequel);
      row.add(
          row.isEmpty()
              ? new Choice<>("p", sequel.label(), onward, sequel.name(), "again", "n")
              : new Choice<>(
                  Integer.toString(row.size()),
                  sequel.label(),
                  onward,
                  sequel.name(),
                  ":" + sequel.name()));
    }

    for (GameTool tool : followUps()) {
      row.add(
          new Choice<>(
              Integer.toString(row.size()),
              tool.title(),
              detour(() -> detours.read(tool, sitting.savedId().orElseThrow())),
              tool.name()));
    }
    if (toShare().height() > 0 && !match.leadsOn()) {
      row.add(
          new Choice<>(
              "s", message("result.share"), detour(() -> sitting.presenter().share(toShare()))));
    }
    if (match.undoRefusal().isEmpty()) {
      row.add(new Choice<>("u", message("result.undo"), () -> Simply.UNDO, ":undo"));
    }
    row.add(new Choice<>("0", wayOut, () -> Simply.LEAVE, "m", "q"));
    return Choices.row(row);
  }

  /** Enter alone goes on with a planned series. Anything else may mean something to the game. */
  private Optional<Supplier<Next>> unlisted(String typed) {
    Match match = sitting.match();
    if (typed.isEmpty() && match.hasPlannedSequel()) {
      return Optional.of(() -> new GoOn(match.sequels().get(0)));
    }
    return match.state().readAfterwards(typed).map(input -> detour(() -> obey(input)));
  }

  private static Supplier<Next> detour(Runnable action) {
    return () -> {
      action.run();
      return Simply.STAY;
    };
  }

  /** Answers what was typed after the end. */
  private void obey(Input input) {
    if (input instanceof Input.Move move) {
      sitting.apply(move.notation());
    } else {
      new GameLoop(sitting, frontend).obey(input);
      frontend.waitForReader();
    }
  }

  /** The game's own lines and, if chance had a part in it, the command for the same or the next. */
  private Text toShare() {
    Match match = sitting.match();
    Setup setup = match.setup();
    Text lines =
        match.state().share(new Occasion(Days.of(setup.seed()), sitting.isRepeat(), highContrast));
    if (setup.flags() == null || setup.withoutChance() || match.hasPlannedSequel()) {
      return lines;
    }
    if (!match.leadsOn()) {
      List<String> flags =
          Lists.asList("--seed", setup.seed(), setup.flags().toArray(String[]::new));
      return lines.above(message("result.same-command", shell.commandToShare(match.game(), flags)));
    }
    Flags next = match.flags().with(match.sequels().get(0).settings());
    return lines.above(
        message("result.next-command", shell.command(match.game(), next.arguments())));
  }

  private List<GameTool> followUps() {
    return sitting.match().game().tools().stream()
        .filter(
            tool ->
                sitting.savedId().isPresent()
                    && tool.readsSavedGame()
                    && tool.create().isOfferedAfter(sitting.match().state()))
        .toList();
  }

  /** A tool's command, in the game's own words if it has any. */
  private String line(GameTool tool) {
    String command = shell.command(List.of(tool.game().id(), tool.name()));
    return tool.game()
        .messages()
        .find("tool." + tool.name() + ".line", command)
        .orElseGet(() -> message("result.tool", tool.title(), command));
  }
}
