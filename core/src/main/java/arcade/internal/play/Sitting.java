package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Clock;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Presenter;
import arcade.internal.saves.Autosave;
import arcade.internal.saves.SavedGame;
import arcade.internal.setup.Shell;
import arcade.spi.Step;
import arcade.spi.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A match while it is being played: it holds the match's file, and saves every change. */
final class Sitting implements AutoCloseable {
  private final Match match;
  private final Autosave autosave;
  private final Frontend frontend;
  private final Presenter presenter;
  private final Clock clock;
  private final Shell shell;
  private final MatchLoader loader;
  private boolean repeat;

  /** A sitting at a match that is new, or else was read from this saved game. */
  Sitting(
      Match match,
      Optional<SavedGame> saved,
      Autosave autosave,
      Frontend frontend,
      Shell shell,
      MatchLoader loader) {
    this.match = match;
    this.autosave = autosave;
    this.frontend = frontend;
    this.shell = shell;
    this.loader = loader;
    repeat = saved.filter(SavedGame::repeat).isPresent();
    presenter = frontend.presenter(match.game().title());
    clock =
        new Clock(
            saved
                .map(SavedGame::millisecondsLeft)
                .filter(left -> left >= 0)
                .map(Duration::ofMillis));
    if (saved.isEmpty() && match.setup().sequel()) {
      save();
    }
    adviseOnLeaving();
  }

  Match match() {
    return match;
  }

  Presenter presenter() {
    return presenter;
  }

  Clock clock() {
    return clock;
  }

  /** Whether the match was finished by someone who had finished its deal before. */
  boolean isRepeat() {
    return repeat;
  }

  /** Whether moves are saved at all. */
  boolean isSaved() {
    return autosave.isOn();
  }

  /** The id under which the match is saved, if it ever is. */
  String id() {
    return autosave.id();
  }

  /** The id under which the match, as it now stands, is on disk. */
  Optional<String> savedId() {
    return autosave.savedId();
  }

  Step apply(String move) {
    Step step = match.apply(move);
    repeat = match.isOver() && loader.isRepeat(match);
    save();
    return step;
  }

  /** Takes back a move, which the match must allow. */
  void undo() {
    String undone = match.undo();
    save();
    frontend.warn(message("undo.done", undone));
  }

  void save() {
    autosave.save(
        now -> match.toSaved(now, repeat, clock.left(match.state().allowance())),
        match.attachments());
    adviseOnLeaving();
  }

  @Override
  public void close() {
    autosave.close();
  }

  private void adviseOnLeaving() {
    frontend.leaveBehind(
        savedId()
            .filter(id -> !match.isOver())
            .map(id -> Text.of(message("saved.resume", shell.command(List.of("resume", id)))))
            .orElse(Text.EMPTY));
  }
}
