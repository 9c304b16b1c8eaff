package arcade.internal.play;

import arcade.internal.console.Environment;
import arcade.internal.saves.SaveSlot;
import arcade.spi.Fault;
import java.io.IOException;
import java.util.Optional;

/** Saves a match after every change. If the disk refuses, it warns once and keeps trying. */
final class Autosave {
  private final Optional<SaveSlot> slot;
  private final Environment environment;
  private boolean upToDate;
  private boolean warned;

  /**
   * Saves into a slot, or nowhere.
   *
   * @param resumed whether the slot already holds the match
   */
  Autosave(Optional<SaveSlot> slot, boolean resumed, Environment environment) {
    this.slot = slot;
    this.upToDate = resumed;
    this.environment = environment;
  }

  void save(Match match, Presenter presenter) {
    if (slot.isEmpty()) {
      return;
    }
    try {
      slot.get().write(match.toSaved(environment.now().get().toInstant()), match.attachments());
      upToDate = !match.moves().isEmpty();
    } catch (IOException e) {
      upToDate = false;
      if (!warned) {
        warned = true;
        presenter.notice(new Fault("save", slot.get().file(), e).getMessage() + " Play goes on.");
      }
    }
  }

  /** The id under which the match, as it now stands, is on disk. */
  Optional<String> savedId() {
    return upToDate ? slot.map(SaveSlot::id) : Optional.empty();
  }
}
