package arcade.internal.settings;

import arcade.internal.frontend.Environment;
import arcade.spi.Fault;
import com.google.common.collect.Iterables;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;

/** Everything that the user has set for this run: flags, properties and the config file. */
public final class Configuration {
  private final Map<String, String> flags;
  private final Source commandLine;
  private final Optional<Path> file;

  /** The properties, and then the file. */
  private final List<Value> trees;

  private final KeyCheck keyCheck;
  private final Section host;
  private UnaryOperator<SettingsInForce> options = UnaryOperator.identity();

  /**
   * Reads the config file.
   *
   * @param flags the flags' values by {@link Declaration#flagKey}
   * @param definitions the {@code -D} arguments, which count as system properties
   * @param sections the host's section and every installed game's
   */
  public Configuration(
      Map<String, String> flags,
      Map<String, String> definitions,
      List<Section> sections,
      Environment environment) {
    this.flags = flags;
    host = sections.get(0);
    Properties properties = new Properties();
    properties.putAll(environment.properties());
    properties.putAll(definitions);
    String named = flags.getOrDefault("config", properties.getProperty("config.file"));
    file = ConfigFile.find(Optional.ofNullable(named), environment);
    Path here = environment.workingFolder();
    Path folder = file.isPresent() ? file.get().resolveSibling("") : here;
    commandLine =
        new Source(
            Source.Kind.FLAG, Optional.empty(), here, environment.home(), environment.dataFolder());
    trees =
        List.of(
            new Value("", inSections(properties, sections), commandLine.as(Source.Kind.PROPERTY)),
            new Value(
                "",
                file.isPresent() ? ConfigFile.parse(file.get()) : ConfigFactory.empty().root(),
                new Source(
                    Source.Kind.FILE, file, folder, environment.home(), environment.dataFolder())));
    keyCheck = new KeyCheck(trees, sections);
    keyCheck.refuseStrays();
  }

  /** The config file in use. */
  public Optional<Path> file() {
    return file;
  }

  /** A warning for each section of the file that belongs to nothing installed. */
  public List<String> unusedSections() {
    return keyCheck.unusedSections();
  }

  /**
   * The settings of the host or a game.
   *
   * @throws Fault if the user's section has an unknown key
   */
  public SettingsInForce settings(Section section) {
    return settings(section, List.of());
  }

  /** The host's own settings. */
  public SettingsInForce hostSettings() {
    return options.apply(settings(host));
  }

  /** Takes on the options that were kept, which beat only the config file. */
  public void recall(Map<String, String> kept) {
    options = settings -> settings.underOptions(kept);
  }

  /** Takes on options that were chosen just now, which beat even a flag. */
  public void choose(Map<String, String> chosen) {
    UnaryOperator<SettingsInForce> earlier = options;
    options = settings -> earlier.apply(settings).changing(chosen);
  }

  /** A game's settings, with the options of one of its tools. */
  public SettingsInForce settings(Section game, List<Declaration> options) {
    keyCheck.refuseUnknown(game);
    Map<String, SettingsInForce.Entry> entries = new LinkedHashMap<>();
    for (Declaration setting : Iterables.concat(game.declarations(), options)) {
      entries.put(setting.name(), new SettingsInForce.Entry(setting, strongest(setting)));
    }
    return new SettingsInForce(entries, commandLine);
  }

  /** The presets that a game or a tool declares, then the user's. */
  public List<Preset> presets(Section section) {
    return Preset.of(section, commandLine, trees);
  }

  /**
   * The preset that {@code --preset} names.
   *
   * @throws Fault if the game has none of that name
   */
  public Preset preset(Section game, String name) {
    List<String> names = new ArrayList<>();
    for (Preset preset : presets(game)) {
      if (preset.name().equalsIgnoreCase(name)) {
        return preset;
      }
      names.add(preset.name());
    }
    String advice = Suggestion.or("See --help.", name, "", names);
    throw new Fault("--preset: there is none named " + name + "." + advice);
  }

  private Value strongest(Declaration setting) {
    String typed = flags.get(setting.flagKey());
    if (typed != null) {
      return Value.typed(setting.keys().get(0), typed, commandLine);
    }
    for (String key : setting.keys()) {
      for (Value tree : trees) {
        Optional<Value> given = tree.find(key);
        if (given.isPresent()) {
          return given.get().of(setting);
        }
      }
    }
    return Value.standard(setting, commandLine);
  }

  private static ConfigObject inSections(Properties all, List<Section> sections) {
    Properties ours = new Properties();
    for (Section section : sections) {
      for (String key : all.stringPropertyNames()) {
        if (key.startsWith(section.key() + ".")) {
          ours.setProperty(key, all.getProperty(key));
        }
      }
    }
    return (ours.isEmpty() ? ConfigFactory.empty() : ConfigFactory.parseProperties(ours)).root();
  }
}
