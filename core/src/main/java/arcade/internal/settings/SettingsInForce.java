package arcade.internal.settings;

import arcade.internal.Catalogue;
import arcade.spi.FollowUp;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import com.typesafe.config.ConfigValueFactory;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Each setting with its strongest value: flag, answer, preset, property, file, default. */
public final class SettingsInForce implements Settings {

  private final Map<String, Entry> entries;
  private final Source commandLine;
  private final Set<String> remarks = new LinkedHashSet<>();
  private final Set<FollowUp> offers = new LinkedHashSet<>();

  /** A setting, and its value. */
  record Entry(Declaration declaration, Value value) {}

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
      // A copy is checked, since a value that is only checked has not been of use to the game.
      entry.declaration().type().check(entry.value().from(entry.value().source()));
    }
    return entry.value();
  }

  @Override
  public void remark(String line) {
    remarks.add(line);
  }

  /** What the game has remarked on these settings. */
  public List<String> remarks() {
    return List.copyOf(remarks);
  }

  @Override
  public void offer(FollowUp next) {
    offers.add(next);
  }

  /** The next steps that the game has offered on these settings. */
  public List<FollowUp> offers() {
    return List.copyOf(offers);
  }

  @Override
  public Optional<Path> dataFolder() {
    return Optional.of(commandLine.data());
  }

  /** The lists that the user keeps. */
  public KeptLists lists() {
    return new KeptLists(commandLine.data());
  }

  /** These settings under a preset. */
  public SettingsInForce under(Preset preset) {
    SettingsInForce all = this;
    for (String name : entries.keySet()) {
      Optional<Value> value = preset.find(name);
      all = value.isPresent() ? all.with(name, value.get()) : all;
    }
    return all;
  }

  /** The settings that a preset asks for, apart from those that a flag has given. */
  public List<Declaration> questions(Preset preset, boolean onTerminal) {
    List<Declaration> questions = new ArrayList<>();
    for (Value asked : preset.asked(onTerminal)) {
      for (String name : asked.list()) {
        if (!entries.containsKey(name)) {
          throw asked.fault(
              name + " is no setting." + Suggestion.or("See --help.", name, "", entries.keySet()));
        }
        if (!isFlagged(name)) {
          questions.add(entry(name).declaration());
        }
      }
    }
    return questions;
  }

  /** The settings with these names. */
  public List<Declaration> declarations(List<String> names) {
    return names.stream().map(name -> entry(name).declaration()).toList();
  }

  /** These settings, in which an answer to one of these questions now beats even a flag. */
  public SettingsInForce reopened(List<Declaration> questions) {
    Map<String, Entry> changed = new LinkedHashMap<>(entries);
    for (Declaration question : questions) {
      if (isFlagged(question.name())) {
        Value value = entry(question.name()).value().from(commandLine.as(Source.Kind.ANSWER));
        changed.put(question.name(), new Entry(question, value));
      }
    }
    return new SettingsInForce(changed, commandLine);
  }

  /** These settings with values that beat even a flag. */
  public SettingsInForce changing(Map<String, String> values) {
    return reopened(declarations(List.copyOf(values.keySet()))).answering(values);
  }

  /** A setting's value on one line; empty if it has none. */
  public String display(String name) {
    return entry(name).value().display();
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

  /** The flags that would give the same settings again, apart from the seed. */
  public Flags flags() {
    return flags(entry -> entry.value().wasRead() && !entry.declaration().isInherited());
  }

  /** A flag for every setting that has another value than its default. */
  public Flags allFlags() {
    return flags(
        entry ->
            !entry
                .value()
                .display()
                .equals(Objects.toString(entry.declaration().standard().unwrapped(), "")));
  }

  /** These settings, none of which has been read yet. */
  public SettingsInForce fresh() {
    return new SettingsInForce(
        new LinkedHashMap<>(
            Maps.transformValues(
                entries,
                entry ->
                    new Entry(entry.declaration(), entry.value().from(entry.value().source())))),
        commandLine);
  }

  /** Whether there is a setting of a name. */
  public boolean has(String name) {
    return entries.containsKey(name);
  }

  /** These settings with what was chosen under Options, which beats only the config file. */
  SettingsInForce underOptions(Map<String, String> options) {
    return given(Maps.filterKeys(options, this::has), Source.Kind.OPTION);
  }

  private Flags flags(Predicate<Entry> wanted) {
    Map<String, String> values = new LinkedHashMap<>();
    entries.forEach(
        (name, entry) -> {
          Value value = entry.value();
          if (!value.isDefault()
              && !entry.declaration().isSection()
              && wanted.test(entry)
              && value.isPresent()) {
            values.put(
                name,
                entry.declaration().isSwitch()
                    ? Boolean.toString(value.isOn())
                    : value.asArgument());
          }
        });
    return Flags.of(declarations(List.copyOf(entries.keySet())), values);
  }

  /** These settings with answers, which a flag still beats. An empty one is no value. */
  public SettingsInForce answering(Map<String, String> answers) {
    return given(answers, Source.Kind.ANSWER);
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

  /** Whether a flag gave a setting its value. */
  public boolean isFlagged(String name) {
    return entry(name).value().source().kind() == Source.Kind.FLAG;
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
