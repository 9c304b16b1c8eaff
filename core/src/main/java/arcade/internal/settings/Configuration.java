package arcade.internal.settings;

import arcade.internal.frontend.Environment;
import arcade.spi.Fault;
import arcade.spi.Settings;
import com.google.common.collect.Iterables;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** Everything that the user has set for this run, which it lays in {@link Layers}. */
public final class Configuration {
  private final Map<String, String> flags;
  private final Folders folders;
  private final Node written;
  private final Node properties;
  private final KeyCheck keyCheck;
  private final Section host;
  private final Map<String, String> keptOptions = new HashMap<>();
  private final Map<String, String> chosenOptions = new HashMap<>();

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
    folders =
        new Folders(environment.workingFolder(), environment.home(), environment.dataFolder());
    Properties all = new Properties();
    all.putAll(environment.properties());
    all.putAll(definitions);
    properties = new Node("", inSections(all, sections), Origin.Kind.PROPERTY, Optional.empty());
    String named = flags.getOrDefault("config", all.getProperty("config.file"));
    Optional<Path> file = ConfigFile.find(Optional.ofNullable(named), environment);
    written =
        new Node(
            "",
            file.isPresent() ? ConfigFile.parse(file.get()) : ConfigFactory.empty().root(),
            Origin.Kind.CONFIG_FILE,
            file);
    keyCheck = new KeyCheck(List.of(properties, written), sections);
    keyCheck.refuseStrays();
  }

  /** The config file in use. */
  public Optional<Path> file() {
    return written.file();
  }

  /** A warning for each section of the file that belongs to nothing installed. */
  public List<String> unusedSections() {
    return keyCheck.unusedSections();
  }

  /** Takes on the options that were kept from an earlier run. */
  public void recall(Map<String, String> kept) {
    keptOptions.putAll(kept);
  }

  /** Takes on an option that was chosen just now. */
  public void choose(String name, String value) {
    chosenOptions.put(name, value);
  }

  /** The host's own settings. */
  public Settings hostSettings() {
    return new Reading(hostLayers());
  }

  /** The same, for a form. */
  public Layers hostLayers() {
    return layers(host, List.of(), Optional.empty());
  }

  /**
   * The settings of the host or a game, with the options of any tool.
   *
   * @throws Fault if the user's section or the preset has an unknown key
   */
  public Layers layers(Section section, List<Declaration> options, Optional<Preset> preset) {
    keyCheck.refuseUnknown(section);
    Layers defaults = Layers.of(Iterables.concat(section.declarations(), options), folders);
    return defaults
        .with(defaults.flattened(setting -> find(setting, written)))
        .with(defaults.layerOf(keptOptions, Origin.Kind.OPTION))
        .with(defaults.flattened(setting -> find(setting, properties)))
        .with(preset.isPresent() ? preset.get().layer(defaults) : Map.of())
        .with(flagged(defaults))
        .answering(chosenOptions);
  }

  /** The presets that a game or a tool declares, then the user's. */
  public List<Preset> presets(Section section) {
    return Preset.of(section, List.of(written, properties));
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

  private Map<String, Given> flagged(Layers layers) {
    Map<String, Given> layer = new HashMap<>();
    for (Declaration setting : layers.declarations()) {
      String text = flags.get(setting.flagKey());
      if (text != null) {
        layer.put(
            setting.name(), new Given(text, false, Origin.of(Origin.Kind.FLAG, setting.name())));
      }
    }
    return layer;
  }

  private static Optional<Node> find(Declaration setting, Node tree) {
    return setting.keys().stream().flatMap(key -> tree.find(key).stream()).findFirst();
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
