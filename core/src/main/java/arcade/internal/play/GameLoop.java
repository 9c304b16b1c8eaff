package arcade.internal.play;

import arcade.internal.console.Keyboard;
import arcade.spi.Input;
import arcade.spi.Status;
import arcade.spi.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Plays one match until it ends or is left. A move is saved before it is shown. */
final class GameLoop {
  private static final String HELP = ":help";
  private static final String UNDO = ":undo";
  private static final String QUIT = ":quit";

  /** Stands in for a line that is too long, so that the game refuses it in its own words too. */
  private static final String UNREADABLE = "\0";

  private final Match match;
  private final Autosave autosave;
  private final Keyboard keyboard;
  private final Presenter presenter;
  private final Deque<String> typedAhead = new ArrayDeque<>();

  GameLoop(Match match, Autosave autosave, Keyboard keyboard, Presenter presenter) {
    this.match = match;
    this.autosave = autosave;
    this.keyboard = keyboard;
    this.presenter = presenter;
  }

  /** Returns whether the game reached its end. */
  boolean play() {
    presenter.position(match.state());
    while (match.state().status() instanceof Status.Turn turn) {
      if (match.state().computer().isPresent()) {
        presenter.thinking();
        String move = match.computerMove(turn).orElseThrow();
        presenter.played(turn.prompt(), move, apply(move));
      } else if (!obey(nextInput(turn.prompt()))) {
        return false;
      }
    }
    return true;
  }

  /** Takes back a move, which the match must allow. */
  void undo() {
    String undone = match.undo();
    autosave.save(match, presenter);
    presenter.notice("Took back " + undone + ".");
  }

  private String nextInput(String prompt) {
    presenter.prompt(prompt, !typedAhead.isEmpty());
    while (typedAhead.isEmpty()) {
      Keyboard.Line line = keyboard.readLine().orElse(new Keyboard.Line(QUIT, false));
      if (line.tooLong()) {
        presenter.notice(Keyboard.TOO_LONG);
        return UNREADABLE;
      }
      boolean isOurs = List.of(HELP, UNDO, QUIT).contains(line.text().toLowerCase(Locale.ROOT));
      typedAhead.addAll(isOurs ? List.of(line.text()) : match.state().split(line.text()));
      if (typedAhead.isEmpty()) {
        presenter.promptAgain(prompt);
      }
    }
    return typedAhead.remove();
  }

  /** Returns whether play goes on. */
  private boolean obey(String typed) {
    switch (typed.toLowerCase(Locale.ROOT)) {
      case QUIT -> {
        return false;
      }
      case HELP ->
          presenter.reply(
              match
                  .rules()
                  .help()
                  .above(
                      """
                    :undo          take back the last move, if the game allows it
                    :quit          leave; "arcade resume" goes on with a saved game
                  """));
      case UNDO -> {
        if (match.canUndo()) {
          undo();
          presenter.position(match.state());
        } else {
          presenter.refuse(match.undoRefusal());
        }
      }
      default -> {
        return obey(match.state().read(typed), typed.equals(UNREADABLE));
      }
    }
    return true;
  }

  private boolean obey(Input input, boolean unreadable) {
    if (input instanceof Input.Refusal refusal) {
      presenter.refuse(refusal.reason());
    } else if (unreadable) {
      return true;
    } else if (input instanceof Input.Move move) {
      presenter.moved(apply(move.notation()));
    } else if (input instanceof Input.Reply reply) {
      presenter.reply(reply.text());
    }
    return !(input instanceof Input.Quit);
  }

  private Step apply(String move) {
    Step step = match.apply(move);
    autosave.save(match, presenter);
    return step;
  }
}
