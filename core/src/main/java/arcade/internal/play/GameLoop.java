package arcade.internal.play;

import arcade.internal.frontend.Answer;
import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.internal.saves.Autosave;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays one match until it ends or is left. A move is saved before it is shown. */
final class GameLoop {
  private static final Pattern UNDO = Pattern.compile("(?i):undo(?:\\s+(.*))?");
  private static final Set<String> BARE_COMMANDS = Set.of("help", "?", "quit", "exit");

  private final Match match;
  private final Autosave autosave;
  private final Prompter prompter;
  private final Presenter presenter;
  private final Shell shell;
  private final MatchClock clock;
  private final Predicate<Match> isRepeat;

  GameLoop(
      Match match, Autosave autosave, Prompter prompter, Shell shell, Predicate<Match> isRepeat) {
    this.isRepeat = isRepeat;
    clock = new MatchClock(match.timeLeft());
    this.shell = shell;
    this.match = match;
    this.autosave = autosave;
    this.prompter = prompter;
    presenter = Presenter.of(match.game().title(), prompter);
  }

  /** Returns whether the game reached its end. */
  boolean play() {
    if (match.isSequel()) {
      save();
    }
    adviseOnLeaving();
    showPosition();
    boolean goesOn = true;
    while (goesOn && match.state().status() instanceof Status.Turn turn) {
      boolean byComputer = match.state().computer().isPresent();
      Optional<String> untimed = match.state().allowance().flatMap(Allowance::moveWithoutClock);
      if (untimed.isPresent() && (byComputer || !(prompter.console() instanceof LiveFrontend))) {
        presenter.moved(apply(untimed.get()));
      } else if (byComputer) {
        presenter.computerPlays(turn, () -> match.computerMove(turn).orElseThrow(), this::apply);
        goesOn = !presenter.isAbandoned();
      } else {
        goesOn = obey(prompter.ask(question(turn))) && !presenter.isAbandoned();
      }
    }
    prompter.skipRestOfLine();
    if (!goesOn && clock.leftAt(match.state()).isPresent()) {
      save();
    }
    return match.state().status() instanceof Status.Over;
  }

  void showPosition() {
    presenter.position(match.state());
  }

  /** Takes back a move, which the match must allow. */
  void undo() {
    String undone = match.undo();
    save();
    prompter.console().warn("Took back " + undone + ".");
  }

  /** Answers what was typed after the end. A move takes the place of the last one. */
  void obeyAfterwards(Input input) {
    if (input instanceof Input.Move move) {
      match.undo();
      apply(move.notation());
    } else {
      prompter.console().clear(match.game().title());
      obey(input);
      prompter.waitForReader();
    }
  }

  private Question question(Status.Turn turn) {
    State<?> state = match.state();

    return new Question(
        turn.prompt(),
        this::help,
        line -> UNDO.matcher(line).matches() ? List.of(line) : state.split(line),
        clock.at(state),
        Optional.empty(),
        true);
  }

  /** Returns whether play goes on. */
  private boolean obey(Answer answer) {
    if (answer instanceof Answer.Line line) {
      return obey(line.text());
    }
    if (answer instanceof Answer.Timeout) {
      clock.stop();
      presenter.moved(apply(match.state().allowance().orElseThrow().move()));
    } else if (answer instanceof Answer.Overlong overlong
        && match.state().read(overlong.start()) instanceof Input.Refusal refusal) {
      presenter.refuse(refusal.reason());
    }
    return !(answer instanceof Answer.Leave);
  }

  private boolean obey(String typed) {
    Matcher undo = UNDO.matcher(typed);
    if (undo.matches()) {
      undoIfAllowed(Optional.ofNullable(undo.group(1)));
      return true;
    }
    Input input = match.state().read(typed);
    boolean goesOn = obey(input);
    if (input instanceof Input.Refusal && BARE_COMMANDS.contains(typed.toLowerCase(Locale.ROOT))) {
      prompter.console().warn("Commands start with a colon: :help for help, :quit to leave.");
    }
    return goesOn;
  }

  private boolean obey(Input input) {
    if (input instanceof Input.Move move) {
      presenter.moved(apply(move.notation()));
    } else if (input instanceof Input.Reply reply) {
      presenter.reply(reply);
    } else if (input instanceof Input.Refusal refusal) {
      presenter.refuse(refusal.reason());
    }
    return !(input instanceof Input.Quit quit && isMeant(quit));
  }

  private boolean isMeant(Input.Quit quit) {
    if (!quit.mayBeSlip() || !(prompter.console() instanceof LiveFrontend)) {
      return true;
    }
    prompter.skipRestOfLine();
    Question sure = new Question("Leave the game? (yes, or Enter to stay): ", "Type yes to leave.");
    return prompter.line(sure).orElse("yes").matches("(?i)y|yes");
  }

  private void undoIfAllowed(Optional<String> named) {
    if (match.canUndo() && named.isPresent() && !match.wouldUndo(named.get())) {
      presenter.refuse(
          "Only the last move can be taken back, and that was " + match.moveToUndo() + ".");
    } else if (match.canUndo()) {
      undo();
      presenter.reply(new Input.Reply(Text.EMPTY));
      showPosition();
    } else {
      presenter.refuse(match.undoRefusal());
    }
  }

  private Text help() {
    Text help = match.help();
    if (match.canUndo() || match.state().allowsUndo()) {
      help = help.above("  :undo          take back the last move");
    }
    if (match.state().allowance().isPresent() && prompter.console() instanceof LiveFrontend) {
      help = help.above("  Space          on an empty line, pause the clock");
    }
    return help.above(
        "  :quit          leave" + (autosave.isOn() ? "; \"arcade resume\" goes on" : ""));
  }

  private Step apply(String move) {
    Step step = match.apply(move);
    match.setRepeat(step.next().status() instanceof Status.Over && isRepeat.test(match));
    save();
    return step;
  }

  private void save() {
    match.setTimeLeft(clock.leftAt(match.state()));
    autosave.save(match::toSaved, match.attachments());
    adviseOnLeaving();
  }

  private void adviseOnLeaving() {
    prompter
        .console()
        .leaveBehind(
            autosave
                .savedId()
                .filter(id -> match.state().status() instanceof Status.Turn)
                .map(id -> Text.of("Saved. To go on: " + shell.command(List.of("resume", id))))
                .orElse(Text.EMPTY));
  }
}
