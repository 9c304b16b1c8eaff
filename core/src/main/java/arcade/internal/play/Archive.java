package arcade.internal.play;

import arcade.internal.console.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.DataFolder;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.SavedGames;
import arcade.spi.Fault;
import arcade.spi.State;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Finds saved games and brings them back to life. */
public final class Archive {
  private final SavedGames saves;
  private final Catalog catalog;
  private final DataFolder data;
  private final Environment environment;

  @Inject
  Archive(SavedGames saves, Catalog catalog, DataFolder data, Environment environment) {
    this.saves = saves;
    this.catalog = catalog;
    this.data = data;
    this.environment = environment;
  }

  /**
   * The file of the game that the user named by id or path, or else of the latest.
   *
   * @param only the game that the latest must be of, if it matters
   */
  public Path locate(Optional<String> named, Optional<InstalledGame> only) {
    if (named.isEmpty()) {
      return latest(only, false).file();
    }
    Path path = environment.workingFolder().resolve(named.get());
    boolean isPath = Files.exists(path) || named.get().matches(".*[/.].*");
    return (isPath && saves.find(named.get()).isEmpty()) ? path : saves.slot(named.get()).file();
  }

  /** The last state of the game in a file, which must be a game of this kind. */
  public State<?> lastState(Path file, InstalledGame game) {
    SavedGame saved = SaveFormat.read(file);
    if (!saved.game().equals(game.id())) {
      throw new Fault(file + " is a game of " + saved.game() + ", not of " + game.id() + ".");
    }
    return Match.restore(game, saved, file, data).state();
  }

  /** Restores the game in a file, and hands it to work that is guarded like its plugin's code. */
  void open(Path file, BiConsumer<Match, SavedGame> work) {
    SavedGame saved = SaveFormat.read(file);
    InstalledGame game =
        catalog
            .find(saved.game())
            .orElseThrow(
                () ->
                    new Fault(
                        file + " is a game of " + saved.game() + ", which isn't installed here."));
    game.guard(() -> work.accept(Match.restore(game, saved, file, data), saved));
  }

  SaveSlot latest(Optional<InstalledGame> only, boolean unfinished) {
    return saves
        .latest(
            entry ->
                (!unfinished || entry.outcome().isEmpty())
                    && only.or(() -> catalog.find(entry.game()))
                        .filter(game -> game.id().equals(entry.game()))
                        .isPresent())
        .orElseThrow(
            () -> new Fault("There is no " + (unfinished ? "unfinished" : "saved") + " game."));
  }
}
