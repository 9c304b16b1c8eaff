package arcade.internal.settings;

import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The settings as a game or a tool gets them for one piece of work, with their {@link Conflicts}
 * settled, and what it says of them.
 */
public final class Reading implements Settings {
  private final Layers settled;
  private final List<Fault> faults;
  private final Set<String> remarks;

  /** Settles some settings. What is wrong with them waits for {@link #checked}. */
  public Reading(Layers layers) {
    this(layers, new LinkedHashSet<>());
  }

  private Reading(Layers layers, Set<String> remarks) {
    Conflicts conflicts = Conflicts.among(layers);
    settled = layers.without(conflicts.idle());
    faults = conflicts.faults();
    this.remarks = remarks;
  }

  /**
   * This, if every setting can be honoured.
   *
   * @throws Fault for the first that can't
   */
  public Reading checked() {
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
    return this;
  }

  @Override
  public Setting get(String name) {
    return settled.get(name);
  }

  @Override
  public Settings expanding(String setting, Path file, ConfigObject values) {
    Node tree = new Node("", values, Origin.Kind.NAMED_FILE, Optional.of(file));
    Layers expanded =
        settled
            .without(List.of(setting))
            .beneathTyped(settled.flattened(each -> tree.find(each.name())));
    return instead(expanded).checked();
  }

  @Override
  public Optional<Path> dataFolder() {
    return Optional.of(settled.dataFolder());
  }

  @Override
  public void remark(String line) {
    remarks.add(line);
  }

  /** What the game has remarked since this was last asked. */
  public List<String> takeRemarks() {
    List<String> taken = List.copyOf(remarks);
    remarks.clear();
    return taken;
  }

  /** A reading of other settings, whose remarks join these. */
  public Reading instead(Layers others) {
    return new Reading(others, remarks);
  }

  /** The seed that the user set, or else today's date for a daily game. */
  public Optional<String> seed(Supplier<ZonedDateTime> now) {
    if (get("seed").isPresent()) {
      return Optional.of(get("seed").text());
    }
    return get("daily").isOn() ? Optional.of(now.get().toLocalDate().toString()) : Optional.empty();
  }

  /** The flags that would give the same settings again, apart from the seed. */
  public Flags flagsToSave() {
    return Flags.of(settled, setting -> !setting.isInherited());
  }

  /** A flag for every setting that has another value than its default. */
  public Flags flagsToShow() {
    return Flags.of(
        settled, setting -> !settled.display(setting.name()).equals(setting.standardText()));
  }
}
