package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.internal.console.Keyboard;
import arcade.internal.console.Shell;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.Preset;
import arcade.spi.Fault;
import arcade.spi.Status;
import arcade.spi.Style;
import arcade.spi.Text;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Starts and resumes games for the person at the keyboard. */
public final class Sessions {
  private static final String TIP = ":help for the rules and commands";

  private final Dealer dealer;
  private final Archive archive;
  private final SavedGames saves;
  private final Environment environment;
  private final Display display;
  private final Keyboard keyboard;
  private final boolean saving;

  /** Whether moves are saved. */
  public record Saving(boolean on) {}

  @Inject
  Sessions(
      Dealer dealer,
      Archive archive,
      SavedGames saves,
      Environment environment,
      Display display,
      Keyboard keyboard,
      Saving saving) {
    this.dealer = dealer;
    this.archive = archive;
    this.saves = saves;
    this.environment = environment;
    this.display = display;
    this.keyboard = keyboard;
    this.saving = saving.on();
  }

  /** Deals a new game and plays it. */
  public void start(InstalledGame game, Optional<Preset> preset) {
    game.guard(
        () -> {
          Optional<Match> match = dealer.deal(game, preset);
          if (match.isPresent()) {
            try (SaveSlot slot = saves.newSlot()) {
              play(match.get(), autosave(slot, false), false);
            }
          }
        });
  }

  /**
   * Goes on with a saved game: the one with the id, or else the latest unfinished one.
   *
   * @param only the game that the latest must be of, if it matters
   * @param undo first take back the last move, even one that ended the game
   */
  public void resume(Optional<String> id, Optional<InstalledGame> only, boolean undo) {
    try (SaveSlot slot = id.isPresent() ? saves.slot(id.get()) : archive.latest(only, !undo)) {
      claim(slot);
      archive.open(
          slot.file(),
          (match, saved) -> {
            saved.setup().attachments().forEach(match.attachments()::get);
            if (undo && !match.canUndo()) {
              throw new Fault(match.undoRefusal());
            }
            if (!undo && match.state().status() instanceof Status.Over) {
              throw new Fault(
                  "That game is over. To watch it: arcade replay "
                      + slot.id()
                      + (match.canUndo() ? "\n" + undoAdvice(slot.id()) : ""));
            }
            play(match, autosave(slot, true), undo);
          });
    }
  }

  private void claim(SaveSlot slot) {
    try {
      if (saving) {
        slot.claim();
      }
    } catch (IOException ignored) {
      // The disk is read-only or full. Play goes on, and the first save gives the one warning.
    }
  }

  private Autosave autosave(SaveSlot slot, boolean resumed) {
    return new Autosave(saving ? Optional.of(slot) : Optional.empty(), resumed, environment);
  }

  private void play(Match match, Autosave autosave, boolean undoFirst) {
    Presenter presenter = Presenter.of(match, environment, display, TIP);
    GameLoop loop = new GameLoop(match, autosave, keyboard, presenter);
    if (undoFirst) {
      loop.undo();
    }
    boolean finished = loop.play();
    if (finished) {
      presenter.finish(epilogue(match, autosave.savedId().isPresent()));
    }
    if (environment.terminal()) {
      Optional<String> id = autosave.savedId();
      if (!finished) {
        display.notice(
            "\n" + id.map(saved -> "Saved. To go on: arcade resume " + saved).orElse(""));
      } else if (id.isPresent() && match.canUndo()) {
        display.notice(undoAdvice(id.get()));
      }
    }
  }

  private static Text epilogue(Match match, boolean saved) {
    Text lines = match.state().share();
    lines =
        lines.above(
            match
                .sameGameCommand()
                .map(command -> Text.of("Same game: " + command))
                .orElse(Text.EMPTY));
    if (saved && match.game().section().commands().containsKey("review")) {
      lines =
          lines.above(
              Text.of(
                  Style.MUTED,
                  "Review it: " + Shell.command(match.game().id(), List.of("review"))));
    }
    return lines.height() == 0 ? lines : Text.BLANK.above(lines);
  }

  private static String undoAdvice(String id) {
    return "To take back the last move: arcade resume " + id + " --undo";
  }
}
