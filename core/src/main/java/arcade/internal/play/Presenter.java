package arcade.internal.play;

import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shows a game as it is played: as plain output, or on a live screen. */
sealed interface Presenter permits PlainPresenter, LivePresenter {
  static Presenter of(String title, Prompter prompter) {
    return prompter.console() instanceof LiveFrontend live
        ? new LivePresenter(title, live, prompter)
        : new PlainPresenter(prompter.console());
  }

  /** Shows a whole position: at the start, and after an undo. */
  void position(State<?> state);

  /** Shows what a person's move did. */
  void moved(Step step);

  /** Shows a computer's turn, in which it chooses its move and plays it. */
  void computerPlays(Status.Turn turn, Supplier<String> choice, Function<String, Step> play);

  /** Shows a saved move. */
  void replayed(Status.Turn turn, String move, Step step);

  /** Answers a question that was typed at the prompt. */
  void reply(Input.Reply reply);

  void refuse(String reason);

  /** Whether the user has left somewhere other than at the game's own prompt. */
  boolean isAbandoned();
}
