package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.spi.State;
import arcade.spi.Step;
import arcade.spi.Text;

/** Shows a game as it is played: as plain output, or as screens on a terminal. */
interface Presenter {
  static Presenter of(Match match, Environment environment, Display display, String tip) {
    return display.showsScreens()
        ? new ScreenPresenter(display, environment, match.game().title(), tip)
        : new PlainPresenter(display);
  }

  /** Shows a whole position: at the start, and after an undo. */
  void position(State<?> state);

  /** Asks for an input, which may already have been typed on the line before. */
  void prompt(String prompt, boolean alreadyTyped);

  /** Asks again after a line that held no input. */
  void promptAgain(String prompt);

  /** Shows that a computer player is choosing. */
  void thinking();

  /** Shows a move that nobody typed: a computer's, or a replayed one. */
  void played(String prompt, String move, Step step);

  /** Shows what a typed move did. */
  void moved(Step step);

  void reply(Text text);

  void refuse(String reason);

  /** Says something of the host's own, which is no part of the game's output. */
  void notice(String line);

  /** Shows the last position, and the lines that follow a game. */
  void finish(Text epilogue);
}
