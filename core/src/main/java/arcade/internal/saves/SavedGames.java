package arcade.internal.saves;

import static arcade.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.spi.Fault;
import arcade.spi.Phrase;
import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The folder of saved games. A game's id is its file's name. */
public final class SavedGames {
  private static final String ENDING = ".json";

  private final DataFolder data;
  private final boolean saving;
  private final Supplier<ZonedDateTime> now;
  private final Consumer<String> warnings;
  private Instant lastSave = Instant.MIN;

  /** What listings and statistics need of a game. */
  public record Entry(
      String id,
      String game,
      Instant updated,
      List<String> players,
      String seed,
      String category,
      boolean repeat,
      boolean leadsOn,
      boolean planned,
      Optional<SavedGame.Outcome> outcome,
      Optional<Phrase> summary,
      Optional<String> follows) {
    /** Whether it is the next game after another. An older file shows that only by its seed. */
    boolean follows(Entry earlier) {
      return follows
          .map(earlier.id::equals)
          .orElseGet(() -> seed.equals(Codes.after(earlier.seed)));
    }

    /** Whether it is over and its series can go on, with or without someone to answer questions. */
    public boolean canGoOn(boolean isAttended) {
      return planned || (leadsOn && isAttended);
    }
  }

  /**
   * The games in a data folder.
   *
   * @param saving whether moves are saved
   * @param warnings told of each file that can't be read or written
   */
  public SavedGames(
      DataFolder data, boolean saving, Supplier<ZonedDateTime> now, Consumer<String> warnings) {
    this.data = data;
    this.saving = saving;
    this.now = now;
    this.warnings = warnings;
  }

  /** An empty store for one game's attachments. */
  public AttachmentStore newAttachments() {
    return new AttachmentStore(data);
  }

  /** Saves a game into a slot from now on, unless saving is off. */
  public Autosave autosave(SaveSlot slot) {
    return new Autosave(slot, saving, this::nextInstant, warnings);
  }

  /** Whether any game was ever saved; it takes no longer with many. */
  public boolean exist() {
    return Files.isDirectory(data.games());
  }

  /** A slot with an id that no game has. */
  public SaveSlot newSlot() {
    String id = Codes.random();
    return Files.exists(file(id)) ? newSlot() : new SaveSlot(data, id, file(id));
  }

  /**
   * The slot of a saved game.
   *
   * @throws Fault if no game has this id
   */
  public SaveSlot slot(String id) {
    return find(id).orElseThrow(() -> new Fault(message("saved.unknown-id", id)));
  }

  /** The slot of a saved game, if one has this id. */
  public Optional<SaveSlot> find(String id) {
    return Stream.of(id, id.toLowerCase(Locale.ROOT))
        .filter(name -> name.matches("[^/\\\\\\x00]+") && Files.exists(file(name)))
        .map(name -> new SaveSlot(data, name, file(name)))
        .findFirst();
  }

  /** The slot of the latest game of the series that a saved game is in, which may be that game. */
  public SaveSlot latestOfSeries(SaveSlot slot) {
    Entry game = entry(slot.file());
    return game.leadsOn() ? slot(lastAfter(game, entries(files(), unreadable -> {})).id()) : slot;
  }

  private static Entry lastAfter(Entry game, List<Entry> all) {
    List<Entry> others = all.stream().filter(not(game::equals)).toList();
    return Streams.findLast(others.stream().filter(other -> other.follows(game)))
        .map(next -> lastAfter(next, others))
        .orElse(game);
  }

  /** The games, least recently played first. Each file that can't be read is named in a notice. */
  public List<Entry> list() {
    return entries(files(), warnings);
  }

  /**
   * The games that their game's id and their seed pick, least recently played first. One that can't
   * be read is left out.
   */
  public List<Entry> list(BiPredicate<String, String> gameAndSeed) {
    return entries(
        glances(files())
            .filter(save -> gameAndSeed.test(save.game(), save.seed()))
            .map(Glance::file)
            .toList(),
        unreadable -> {});
  }

  /**
   * The latest save of some games that is unfinished, if it can be read.
   *
   * @param isAttended whether someone could answer the questions of a series. The very latest save
   *     also counts if that can go on
   */
  public Optional<Entry> toResume(Predicate<String> games, boolean isAttended) {
    List<Glance> newestFirst =
        glances(files())
            .filter(save -> games.test(save.game()))
            .sorted(Comparator.comparing(Glance::updated).reversed().thenComparing(Glance::isOver))
            .toList();
    return newestFirst.stream()
        .filter(save -> !save.isOver() || (save.leadsOn() && save.equals(newestFirst.get(0))))
        .flatMap(save -> entries(List.of(save.file()), unreadable -> {}).stream())
        .filter(entry -> entry.outcome().isEmpty() || entry.canGoOn(isAttended))
        .findFirst();
  }

  private static Stream<Glance> glances(List<Path> files) {
    return files.stream().map(Glance::at).flatMap(Optional::stream);
  }

  private List<Path> files() {
    if (!exist()) {
      return List.of();
    }
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(data.games(), file -> file.toString().endsWith(ENDING))) {
      return Lists.newArrayList(files);
    } catch (IOException e) {
      throw new Fault("read", data.games(), e);
    }
  }

  private static List<Entry> entries(List<Path> files, Consumer<String> told) {
    List<Entry> entries = new ArrayList<>();
    for (Path file : files) {
      try {
        entries.add(entry(file));
      } catch (Fault unreadable) {
        told.accept(unreadable.getMessage());
      }
    }
    entries.sort(
        Comparator.comparing(Entry::updated)
            .thenComparing(entry -> entry.outcome().isEmpty())
            .thenComparing(Entry::id));
    return entries;
  }

  /** The slot of the last of some games in which a trial finds no fault. */
  public Optional<SaveSlot> latest(List<Entry> wanted, Consumer<SaveSlot> trial) {
    for (Entry entry : Lists.reverse(wanted)) {
      try {
        SaveSlot slot = slot(entry.id());
        trial.accept(slot);
        return Optional.of(slot);
      } catch (Fault unusable) {
        warnings.accept(unusable.getMessage());
      }
    }
    return Optional.empty();
  }

  private static Entry entry(Path file) {
    SavedGame game = SaveFormat.read(file);
    String name = file.getFileName().toString();
    return new Entry(
        name.substring(0, name.length() - ENDING.length()),
        game.game(),
        game.updated(),
        game.players(),
        game.setup().seed(),
        Strings.nullToEmpty(game.category()),
        game.repeat(),
        game.leadsOn(),
        game.planned(),
        Optional.ofNullable(game.outcome()),
        Optional.ofNullable(game.summary()),
        Optional.ofNullable(game.setup().follows()));
  }

  /** Never the same twice, so that a script's games keep their order under a coarse clock. */
  private Instant nextInstant() {
    lastSave = Comparators.max(now.get().toInstant(), lastSave.plusNanos(1));
    return lastSave;
  }

  private Path file(String id) {
    return data.games().resolve(id + ENDING);
  }
}
