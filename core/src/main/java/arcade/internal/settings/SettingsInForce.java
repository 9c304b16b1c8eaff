package arcade.internal.settings;

import arcade.spi.Setting;
import arcade.spi.Settings;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Each setting with its strongest value: flag, answer, preset, property, file, default. */
public final class SettingsInForce implements Settings {
  private final Map<String, Entry> entries;
  private final Source commandLine;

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
    return entry(name).value();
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

  /** These settings with the answer to a question. */
  public SettingsInForce answering(Declaration question, String answer) {
    return with(
        question.name(),
        Value.typed(question.keys().get(0), answer, commandLine.as(Source.Kind.ANSWER)));
  }

  /** These settings with values that beat even a flag. */
  public SettingsInForce changing(Map<String, String> values) {
    SettingsInForce all = reopened(declarations(List.copyOf(values.keySet())));
    for (Map.Entry<String, String> value : values.entrySet()) {
      all = all.answering(entry(value.getKey()).declaration(), value.getValue());
    }
    return all;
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
      throw daily.fault("today's date is the seed, so leave out --seed.");
    }
    boolean seedWins = seed.isPresent() && seed.source().beats(daily.source());
    return Optional.of(seedWins ? seed.text() : now.get().toLocalDate().toString());
  }

  /** The flags that would give the same settings again, apart from the seed. */
  public List<String> asFlags() {
    List<String> arguments = new ArrayList<>();
    for (Entry entry : entries.values()) {
      Declaration setting = entry.declaration();
      Value value = entry.value();
      boolean matters = value.wasRead() && !value.isDefault() && value.isPresent();
      if (!matters || setting.isOpen() || setting.isInherited()) {
        continue;
      }
      arguments.addAll(
          setting.isSwitch()
              ? List.of((value.isOn() ? "--" : "--no-") + setting.name())
              : List.of("--" + setting.name(), value.asArgument()));
    }
    return arguments;
  }

  /** These settings with what {@link #asFlags} once gave, as far as those settings still exist. */
  public SettingsInForce withFlags(List<String> saved) {
    SettingsInForce all = this;
    for (Iterator<String> flags = saved.iterator(); flags.hasNext(); ) {
      String flag = flags.next();
      Entry entry =
          entries.getOrDefault(
              flag.replaceFirst("^--", ""), entries.get(flag.replaceFirst("^--no-", "")));
      if (entry != null && (entry.declaration().isSwitch() || flags.hasNext())) {
        Declaration setting = entry.declaration();
        String on = Boolean.toString(flag.equals("--" + setting.name()));
        all = all.answering(setting, setting.isSwitch() ? on : flags.next());
      }
    }
    return all;
  }

  /** Each of a section's values and its origin. */
  public List<Report> report(Section section) {
    List<Report> all = new ArrayList<>();
    for (Declaration setting : section.declarations()) {
      Value value = entry(setting.name()).value();
      String origin = value.isDefault() ? "default" : value.location();
      all.add(new Report(setting.keys().get(0), value.display(), origin));
    }
    return all;
  }

  private boolean isFlagged(String name) {
    return entry(name).value().source().kind() == Source.Kind.FLAG;
  }

  private SettingsInForce with(String name, Value value) {
    Entry standing = entry(name);
    if (standing.value().source().beats(value.source())) {
      return this;
    }
    Map<String, Entry> changed = new LinkedHashMap<>(entries);
    changed.put(name, new Entry(standing.declaration(), value.addedTo(standing.declaration())));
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
