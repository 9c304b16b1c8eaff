package arcade.internal.settings;

import arcade.internal.console.Environment;
import arcade.spi.Fault;
import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;

/** Everything that the user has set for this run: flags, properties and the config file. */
public final class Configuration {
  private final Map<String, String> flags;
  private final List<Layer> layers;
  private final Source commandLine;
  private final Source file;
  private final List<Section> sections;
  private final Set<String> sectionNames = new HashSet<>();

  /**
   * Reads the config file.
   *
   * @param flags the flags' values by name
   * @param definitions the {@code -D} arguments, which count as system properties
   * @param sections the host's section and every installed game's
   */
  public Configuration(
      Map<String, String> flags,
      Map<String, String> definitions,
      List<Section> sections,
      Environment environment) {
    this.flags = flags;
    this.sections = sections;
    for (Section section : sections) {
      sectionNames.add(section.key());
    }
    Properties properties = new Properties();
    properties.putAll(environment.properties());
    properties.putAll(definitions);
    Optional<Path> path =
        ConfigFile.find(
            Optional.ofNullable(
                flags.getOrDefault("config", properties.getProperty("config.file"))),
            environment);
    Path here = environment.workingFolder();
    commandLine = new Source(Source.Kind.FLAG, Optional.empty(), here, environment.home());
    file =
        new Source(
            Source.Kind.FILE,
            path,
            path.isPresent() ? path.get().resolveSibling("") : here,
            environment.home());
    layers =
        List.of(
            new Layer(ours(properties), commandLine.as(Source.Kind.PROPERTY)),
            new Layer(
                path.isPresent() ? ConfigFile.parse(path.get()) : ConfigFactory.empty().root(),
                file));
    for (Layer layer : layers) {
      KeyCheck.checkStrays(layer, sections);
    }
  }

  /** The config file in use. */
  public Optional<Path> file() {
    return file.file();
  }

  /** A warning for each section of the file that belongs to nothing installed. */
  public List<String> unusedSections() {
    List<String> warnings = new ArrayList<>();
    for (Layer layer : layers) {
      for (String name : ConfigTrees.namesInOrder(layer.root())) {
        if (!sectionNames.contains(name) && layer.root().get(name) instanceof ConfigObject) {
          warnings.add(
              KeyCheck.topLevel(layer, name).location()
                  + ": no such game is installed."
                  + Suggestion.or(
                      "The section is ignored.",
                      name,
                      "",
                      sections.stream().map(Section::key).toList()));
        }
      }
    }
    return warnings;
  }

  /**
   * The settings of the host or a game.
   *
   * @throws Fault if the user's section has an unknown key
   */
  public LayeredSettings settings(Section section) {
    for (Layer layer : layers) {
      KeyCheck.checkSectionName(layer, section, sectionNames);
      KeyCheck.check(layer, section);
    }
    return new LayeredSettings(
        section.declarations(), flags, Map.of(), Optional.empty(), layers, commandLine);
  }

  /** A game's settings under the preset that was named, if any, without asking its questions. */
  public LayeredSettings settings(Section game, Optional<String> preset) {
    LayeredSettings settings = settings(game);
    return preset.map(name -> settings.with(preset(game, name), Map.of())).orElse(settings);
  }

  /** A game's own presets, then the user's. */
  public List<Preset> presets(Section game) {
    return Preset.of(game, commandLine, layers);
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
    throw new Fault(
        "--preset: there is none named "
            + name
            + "."
            + Suggestion.or("See --help.", name, "", names));
  }

  /** The properties whose keys are in an installed section. */
  private ConfigObject ours(Properties all) {
    Properties ours = new Properties();
    for (String key : all.stringPropertyNames()) {
      if (sectionNames.contains(key.substring(0, Math.max(0, key.indexOf('.'))))) {
        ours.setProperty(key, all.getProperty(key));
      }
    }
    return (ours.isEmpty() ? ConfigFactory.empty() : ConfigFactory.parseProperties(ours)).root();
  }
}
