package arcade.internal.play;

import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.SavedGames;
import arcade.spi.Fault;
import com.google.common.collect.Iterables;
import com.google.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the file of a saved game, and plays its moves again. */
public final class MatchLoader {
  private final SavedGames saves;
  private final Catalog catalog;
  private final Environment environment;

  /** Which games count when the latest is looked for. */
  enum Wanted {
    ANY,
    UNFINISHED,
    /** Also the very latest game, if it offers the next of a series. */
    UNFINISHED_OR_SERIES
  }

  @Inject
  MatchLoader(SavedGames saves, Catalog catalog, Environment environment) {
    this.saves = saves;
    this.catalog = catalog;
    this.environment = environment;
  }

  /**
   * The game that the user named by id or path, or else the latest.
   *
   * @param only the game that the latest must be of, if it matters
   */
  Match load(Optional<String> named, Optional<InstalledGame> only) {
    if (named.isEmpty()) {
      return load(latest(only, Wanted.ANY).file());
    }
    Path path = environment.workingFolder().resolve(named.get());
    boolean isPath = Files.exists(path) || named.get().matches(".*[/.].*");
    return load(
        isPath && saves.find(named.get()).isEmpty() ? path : saves.slot(named.get()).file());
  }

  Match load(Path file) {
    SavedGame saved = SaveFormat.read(file);
    Optional<InstalledGame> game = catalog.find(saved.game());
    if (game.isEmpty()) {
      throw new Fault(file + " is a game of " + saved.game() + ", which isn't installed here.");
    }
    return Match.restore(game.get(), saved, file, saves.newAttachments());
  }

  /** The saved games, oldest first, that had the same seed and puzzle as a match. */
  List<SavedGames.Entry> sameDeal(Match match) {
    Optional<String> puzzle = match.puzzle();
    return puzzle.isEmpty()
        ? List.of()
        : saves.withSeed(match.game().id(), match.seed()).stream()
            .filter(entry -> puzzle(entry).equals(puzzle))
            .toList();
  }

  /** Whether one of a match's people has finished its deal before. */
  boolean isRepeat(Match match) {
    Set<String> people = match.people();
    return sameDeal(match).stream()
        .anyMatch(
            entry ->
                entry.outcome().isPresent() && entry.players().stream().anyMatch(people::contains));
  }

  private Optional<String> puzzle(SavedGames.Entry entry) {
    try {
      return load(saves.slot(entry.id()).file()).puzzle();
    } catch (Fault damaged) {
      return Optional.empty();
    }
  }

  /** The latest game that opens. Any later one that doesn't is named in a warning. */
  SaveSlot latest(Optional<InstalledGame> only, Wanted wanted) {
    List<SavedGames.Entry> all =
        saves.list().stream()
            .filter(
                entry ->
                    only.or(() -> catalog.find(entry.game()))
                        .filter(game -> game.id().equals(entry.game()))
                        .isPresent())
            .toList();
    return saves
        .latest(
            all.stream()
                .filter(
                    entry ->
                        wanted == Wanted.ANY
                            || entry.outcome().isEmpty()
                            || (wanted == Wanted.UNFINISHED_OR_SERIES
                                && entry.leadsOn()
                                && entry.equals(Iterables.getLast(all))))
                .toList(),
            slot -> load(slot.file()))
        .orElseThrow(
            () ->
                new Fault(
                    "There is no " + (wanted == Wanted.ANY ? "saved" : "unfinished") + " game."));
  }
}
