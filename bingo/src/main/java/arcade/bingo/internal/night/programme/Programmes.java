package arcade.bingo.internal.night.programme;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNull;

import arcade.kit.Names;
import arcade.kit.Store;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The programmes in the data folder, each under a name that is made of its title. */
public final class Programmes {
  private static final int LONGEST_NAME = 60;

  private final Store store;

  /** Those in the data folder of these settings. */
  public Programmes(Settings settings) {
    store = new Store(settings.dataFolder().orElseThrow().resolve("programmes"), ".conf");
  }

  /** Their names, in order. */
  public List<String> names() {
    return store.keys();
  }

  /**
   * The kept programme that a setting names, or else the file.
   *
   * @throws Fault if there is neither
   */
  Path file(Setting named) {
    boolean isPath = named.text().matches("[.~]*/.*|.*\\.conf");
    return kept(named.text())
        .filter(any -> !isPath)
        .or(() -> Optional.of(named.path()).filter(Files::isRegularFile))
        .orElseThrow(() -> named.fault(message("programme.unknown", named.text())));
  }

  boolean holds(Path file) {
    return names().stream().map(store::file).anyMatch(file::equals);
  }

  /** The file of one of the {@link #names}. */
  Path fileOf(String name) {
    return store.file(name);
  }

  /** Whether a programme has a title, apart from one in a file. */
  boolean isTaken(String title, Optional<Path> except) {
    return kept(title).isPresent() && !kept(title).equals(except);
  }

  /** The one with a name; failing that, with the same letters and figures. */
  private Optional<Path> kept(String title) {
    return Stream.concat(
            names().stream().filter(title::equals),
            names().stream().filter(key -> name(key).equalsIgnoreCase(name(title))))
        .findFirst()
        .map(store::file);
  }

  /**
   * Keeps a programme that is made from what is on disk now, and returns its file.
   *
   * @param replaced the file that it takes the place of, if any
   * @throws Fault if another has its title, or it can't be written
   */
  Path keep(Supplier<Programme> making, Optional<Path> replaced) {
    AtomicReference<Path> written = new AtomicReference<>();
    change(
        () -> {
          Programme programme = making.get();
          if (isTaken(programme.title(), replaced)) {
            throw new Fault(message("programme.title-taken", programme.title()));
          }
          Path file = kept(programme.title()).orElse(store.file(name(programme.title())));
          TextFile.write(file, ProgrammeFile.write(programme));
          if (replaced.isPresent() && !replaced.get().equals(file)) {
            Files.delete(replaced.get());
          }
          written.set(file);
        });
    return requireNonNull(written.get());
  }

  void delete(Path file) {
    change(() -> Files.deleteIfExists(file));
  }

  /** What a title is kept under; empty if it has no letter or figure. */
  static String name(String title) {
    return Store.keyFor(
        StringUtils.left(Names.composed(title).replaceAll("[^\\p{L}\\p{N}]+", " "), LONGEST_NAME)
            .strip());
  }

  private void change(Store.Change change) {
    try {
      store.change(change);
    } catch (IOException e) {
      throw new Fault("save", store.folder(), e);
    }
  }
}
