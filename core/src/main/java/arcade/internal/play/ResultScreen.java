package arcade.internal.play;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.internal.plugins.GameTool;
import arcade.internal.saves.Days;
import arcade.spi.Occasion;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What follows a finished game: its result to share and, on a live screen, a choice of what to do.
 *
 * @param savedId the id that it is saved under, if it is
 */
record ResultScreen(
    Match match, Optional<String> savedId, Prompter prompter, ToolRunner tools, Shell shell) {
  /** How the user goes on from a game. */
  enum Next {
    PLAY_AGAIN,
    UNDO,
    LEAVE
  }

  static String undoAdvice(String id, Shell shell) {
    return "To take back the last move: " + shell.command(List.of("resume", id, "--undo"));
  }

  /**
   * Shows the ending.
   *
   * @param wayOut what leaving is called
   * @param loop what played the game
   */
  Next show(String wayOut, GameLoop loop) {
    Frontend console = prompter.console();
    Text advice = Text.EMPTY;
    if (savedId.isPresent() && match.canUndo()) {
      advice = Text.of(undoAdvice(savedId.get(), shell));
    }
    Text epilogue = keepsake().above(followUpCommands());
    if (!(console instanceof LiveFrontend live)) {
      console.say(epilogue.height() == 0 ? epilogue : Text.BLANK.above(epilogue));
      console.leaveBehind(advice);
      return Next.LEAVE;
    }

    Question question = new Question("Choose: ", "Choose with the arrow keys, a letter or a name.");
    while (true) {
      console.leaveBehind(match.lastNews().above(epilogue).above(advice));
      live.pinNews();
      Optional<Next> next =
          prompter
              .choose(
                  question,
                  choices(wayOut),
                  typed ->
                      match
                          .state()
                          .readAfterwards(typed)
                          .map(input -> detour(() -> loop.obeyAfterwards(input))))
              .map(Supplier::get)
              .orElse(Optional.of(Next.LEAVE));
      if (next.isPresent()) {
        live.clear("");
        return next.get();
      }
      loop.showPosition();
      console.say(match.lastNews());
    }
  }

  /** Each choice says how to go on, or does something and comes back to the ending. */
  private Choices<Supplier<Optional<Next>>> choices(String wayOut) {
    List<Choice<Supplier<Optional<Next>>>> row = new ArrayList<>();
    String again = match.isOfASeries() ? "Next game" : "Play again";
    row.add(new Choice<>("p", again, () -> Optional.of(Next.PLAY_AGAIN), "again", "n"));
    int number = 1;
    for (GameTool tool : followUps()) {
      row.add(
          new Choice<>(
              Integer.toString(number++),
              tool.title(),
              detour(() -> tools.run(tool, Optional.empty(), savedId))));
    }
    if (keepsake().height() > 0 && !match.isOfASeries()) {
      row.add(new Choice<>("s", "Share", detour(this::share)));
    }
    if (match.canUndo()) {
      row.add(new Choice<>("u", "Undo", () -> Optional.of(Next.UNDO), ":undo"));
    }
    row.add(new Choice<>("0", wayOut, () -> Optional.of(Next.LEAVE), "m", "q"));
    return Choices.unreached(row);
  }

  private static Supplier<Optional<Next>> detour(Runnable action) {
    return () -> {
      action.run();
      return Optional.empty();
    };
  }

  private void share() {
    prompter.console().clear(match.game().title() + ": to share");
    if (prompter.console() instanceof LiveFrontend live) {
      live.sayToCopy(keepsake());
    }
    prompter.waitForReader();
  }

  private Text keepsake() {
    Text same =
        match
            .sameGameArguments()
            .map(
                words ->
                    match.isOfASeries()
                        ? Text.of("Next game: " + shell.command(match.game(), match.flagsOfNext()))
                        : Text.of("Same game: " + shell.command(match.game(), words)))
            .orElse(Text.EMPTY);
    Occasion occasion =
        new Occasion(Days.of(match.seed()), match.isRepeat(), prompter.console().isHighContrast());
    return match.state().share(occasion).above(same);
  }

  private Text followUpCommands() {
    List<Text> lines = new ArrayList<>();
    for (GameTool tool : followUps()) {
      String command = shell.command(List.of(match.game().id(), tool.name()));
      lines.add(Text.of(Style.MUTED, tool.title() + " it: " + command));
    }
    return Text.stack(lines);
  }

  private List<GameTool> followUps() {
    return savedId.isEmpty()
        ? List.of()
        : match.game().tools().stream()
            .filter(tool -> tool.readsSavedGame() && tool.create().isOfferedAfter(match.state()))
            .toList();
  }
}
