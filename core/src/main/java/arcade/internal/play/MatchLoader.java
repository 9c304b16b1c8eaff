package arcade.internal.play;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.GameFailure;
import arcade.internal.plugins.InstalledGame;
import arcade.internal.saves.Days;
import arcade.internal.saves.SaveFormat;
import arcade.internal.saves.SaveSlot;
import arcade.internal.saves.SavedGame;
import arcade.internal.saves.SavedGames;
import arcade.internal.settings.UsualNames;
import arcade.spi.Fault;
import arcade.spi.State;
import com.google.common.collect.Iterables;
import com.google.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
    /** Also the very latest game, if the next of its series is planned. */
    UNFINISHED_OR_PLANNED,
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

  private Match load(Path file) {
    return load(SaveFormat.read(file), file);
  }

  Match load(SavedGame saved, Path file) {
    Optional<InstalledGame> game = catalog.find(saved.game());
    if (game.isEmpty()) {
      throw new Fault(message("saved.not-installed", file, saved.game()));
    }
    return Matches.restore(game.get(), saved, file, saves.newAttachments());
  }

  /** The id of the latest game in the series of one that has an id. A path stays as it is. */
  String latestOfSeries(String named) {
    return saves.find(named).map(saves::latestOfSeries).map(SaveSlot::id).orElse(named);
  }

  /** The save of a daily game that its players have begun, or best of all finished. */
  Optional<SaveSlot> todays(Match dealt) {
    return sameDeal(dealt).stream()
        .filter(
            entry ->
                Days.of(entry.seed()).isPresent()
                    && UsualNames.translated(entry.players())
                        .equals(UsualNames.translated(dealt.state().participants())))
        .min(Comparator.comparing(entry -> entry.outcome().isEmpty()))
        .map(entry -> saves.slot(entry.id()));
  }

  /** The saved games, oldest first, that had the same seed and puzzle as a match. */
  private List<SavedGames.Entry> sameDeal(Match match) {
    Optional<String> puzzle = match.puzzle();
    return puzzle.isEmpty()
        ? List.of()
        : saves
            .list(
                (game, seed) -> game.equals(match.game().id()) && seed.equals(match.setup().seed()))
            .stream()
            .filter(entry -> puzzle(entry).equals(puzzle))
            .toList();
  }

  /** Whether one of a match's people has finished its deal before. */
  boolean isRepeat(Match match) {
    Set<String> people = match.people();
    return sameDeal(match).stream()
        .anyMatch(
            entry ->
                entry.outcome().isPresent()
                    && UsualNames.translated(entry.players()).stream().anyMatch(people::contains));
  }

  /**
   * The last states of a game's latest saves, the oldest first. One that doesn't open is left out.
   */
  List<State<?>> latestStates(InstalledGame game, int most) {
    List<SavedGames.Entry> all = saves.list((id, seed) -> id.equals(game.id()));
    List<State<?>> states = new ArrayList<>();
    for (SavedGames.Entry entry : all.subList(Math.max(0, all.size() - most), all.size())) {
      opened(entry).ifPresent(match -> states.add(match.state()));
    }
    return states;
  }

  private Optional<String> puzzle(SavedGames.Entry entry) {
    return opened(entry).flatMap(Match::puzzle);
  }

  private Optional<Match> opened(SavedGames.Entry entry) {
    try {
      return Optional.of(load(saves.slot(entry.id()).file()));
    } catch (Fault | GameFailure unusable) {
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
                            || (entry.canGoOn(wanted == Wanted.UNFINISHED_OR_SERIES)
                                && entry.equals(Iterables.getLast(all))))
                .toList(),
            slot -> load(slot.file()))
        .orElseThrow(
            () ->
                new Fault(message(wanted == Wanted.ANY ? "saved.none" : "saved.none-unfinished")));
  }
}
