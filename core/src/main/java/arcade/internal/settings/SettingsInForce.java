package arcade.internal.settings;

import arcade.internal.Catalogue;
import arcade.kit.lists.KeptLists;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueFactory;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Each setting with its strongest value: flag, answer, preset, property, file, default. Immutable.
 */
public final class SettingsInForce implements Settings {
  private final Map<String, Entry> entries;
  private final Source commandLine;

  /** A setting, and its value. */
  record Entry(Declaration declaration, Value value) {
    String name() {
      return declaration.name();
    }

    /** Its value as a flag gives it. */
    String argument() {
      return value.asArgument(declaration.type());
    }
  }

  /** A value on one line, and where it came from. */
  public record Report(String key, String value, String origin) {}

  SettingsInForce(Map<String, Entry> entries, Source commandLine) {
    this.entries = entries;
    this.commandLine = commandLine;
  }

  @Override
  public Setting get(String name) {
    Entry entry = entry(name);
    if (!entry.value().isDefault()) {
      entry.declaration().type().check(entry.value());
    }
    return entry.value();
  }

  @Override
  public Optional<Path> dataFolder() {
    return Optional.of(commandLine.data());
  }

  /** The lists that the user keeps. */
  public KeptLists lists() {
    return new KeptLists(commandLine.data());
  }

  /** Whether there is a setting of a name. */
  public boolean has(String name) {
    return entries.containsKey(name);
  }

  /** Whether a flag gave a setting its value. */
  public boolean isFlagged(String name) {
    return entry(name).value().source().kind() == Source.Kind.FLAG;
  }

  /** The settings with these names. */
  public List<Declaration> declarations(List<String> names) {
    return names.stream().map(name -> entry(name).declaration()).toList();
  }

  /** A setting's value on one line; empty if it has none. */
  public String display(String name) {
    return entry(name).value().display();
  }

  /**
   * These settings under a preset.
   *
   * @throws arcade.spi.Fault if it names a setting that there is not
   */
  public SettingsInForce under(Preset preset) {
    preset.check(entries.keySet());
    SettingsInForce all = this;
    for (String name : entries.keySet()) {
      Optional<Value> value = preset.find(name);
      if (value.isPresent()) {
        all = all.with(name, value.get());
      }
    }
    return all;
  }

  /** These settings with values in place of a built-in preset's. Whatever the user wrote stays. */
  public SettingsInForce underCustoms(Map<String, String> values) {
    return given(Maps.filterKeys(values, name -> !isInUsersPreset(name)), Source.Kind.PRESET);
  }

  /** These settings with answers, which a flag still beats. An empty one is no value. */
  public SettingsInForce answering(Map<String, String> answers) {
    return given(answers, Source.Kind.ANSWER);
  }

  /** These settings with answers that beat even a flag. */
  public SettingsInForce changing(Map<String, String> answers) {
    return without(answers.keySet()).answering(answers);
  }

  /** The seed that the user set, or today's date where "daily" is the stronger setting. */
  public Optional<String> seed(Supplier<ZonedDateTime> now) {
    Value seed = entry("seed").value();
    Value daily = entry("daily").value();
    if (!daily.isOn()) {
      return seed.isPresent() ? Optional.of(seed.text()) : Optional.empty();
    }
    if (isFlagged("seed") && isFlagged("daily")) {
      throw daily.fault(Catalogue.message("fault.daily-seed"));
    }
    boolean seedWins = seed.isPresent() && seed.source().beats(daily.source());
    return Optional.of(seedWins ? seed.text() : now.get().toLocalDate().toString());
  }

  /** Each of a section's values and its origin. */
  public List<Report> report(Section shown) {
    List<Report> all = new ArrayList<>();
    for (Declaration setting : shown.declarations()) {
      Value value = entry(setting.name()).value();
      String origin = value.isDefault() ? "default" : value.location();
      all.add(
          new Report(setting.keys().get(0), value.display().strip().replace("\n", "; "), origin));
    }
    return all;
  }

  /** These settings with what was chosen under Options, which beats only the config file. */
  SettingsInForce underOptions(Map<String, String> options) {
    return given(Maps.filterKeys(options, this::has), Source.Kind.OPTION);
  }

  /** These settings with the values from a file that one of them named. */
  SettingsInForce underFile(Path file, ConfigObject values) {
    Source source =
        new Source(
            Source.Kind.NAMED_FILE,
            Optional.of(file),
            file.resolveSibling(""),
            commandLine.home(),
            commandLine.data());
    SettingsInForce all = this;
    for (Map.Entry<String, ConfigValue> value : values.entrySet()) {
      all = all.with(value.getKey(), new Value(value.getKey(), value.getValue(), source));
    }
    return all;
  }

  /** The settings that have a flag, and a value from the user or a preset, in order. */
  List<Entry> stated() {
    return entries.values().stream()
        .filter(entry -> !entry.value().isDefault() && !entry.declaration().isSection())
        .toList();
  }

  /** These settings with some back at their defaults. */
  SettingsInForce without(Collection<String> names) {
    Map<String, Entry> changed = new LinkedHashMap<>(entries);
    for (String name : names) {
      Declaration setting = entry(name).declaration();
      changed.put(name, new Entry(setting, Value.standard(setting, commandLine)));
    }
    return new SettingsInForce(changed, commandLine);
  }

  /** Flags with some values. */
  Flags flags(Map<String, String> values) {
    return Flags.of(declarations(List.copyOf(entries.keySet())), values);
  }

  private boolean isInUsersPreset(String name) {
    Source source = entry(name).value().source();
    return source.kind() == Source.Kind.PRESET && source.file().isPresent();
  }

  private SettingsInForce given(Map<String, String> values, Source.Kind kind) {
    SettingsInForce all = this;
    for (Map.Entry<String, String> value : values.entrySet()) {
      String key = entry(value.getKey()).declaration().keys().get(0);
      all =
          all.with(
              value.getKey(),
              new Value(
                  key,
                  ConfigValueFactory.fromAnyRef(Strings.emptyToNull(value.getValue())),
                  commandLine.as(kind)));
    }
    return all;
  }

  private SettingsInForce with(String name, Value value) {
    Entry standing = entry(name);
    if (standing.value().source().beats(value.source())) {
      return this;
    }
    Map<String, Entry> changed = new LinkedHashMap<>(entries);
    changed.put(name, new Entry(standing.declaration(), value.of(standing.declaration())));
    return new SettingsInForce(changed, commandLine);
  }

  private Entry entry(String name) {
    Entry entry = entries.get(name);
    if (entry == null) {
      throw new IllegalArgumentException("reference.conf declares no setting named " + name);
    }
    return entry;
  }
}
