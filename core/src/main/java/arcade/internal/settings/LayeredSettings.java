package arcade.internal.settings;

import arcade.spi.Setting;
import arcade.spi.Settings;
import com.typesafe.config.ConfigValueFactory;
import java.nio.file.Files;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Gives each declared setting its strongest value: flag, answer, preset, property, file, default.
 */
public final class LayeredSettings implements Settings {
  private final List<Declaration> declarations;
  private final Map<String, String> flags;
  private final Map<String, String> answers;
  private final Optional<Preset> preset;
  private final List<Layer> layers;
  private final Source commandLine;

  /** A value in force, on one line, and where it came from. */
  public record InForce(String key, String value, String origin) {}

  LayeredSettings(
      List<Declaration> declarations,
      Map<String, String> flags,
      Map<String, String> answers,
      Optional<Preset> preset,
      List<Layer> layers,
      Source commandLine) {
    this.declarations = declarations;
    this.flags = flags;
    this.answers = answers;
    this.preset = preset;
    this.layers = layers;
    this.commandLine = commandLine;
  }

  /** These settings under a preset, with the answers to its questions. */
  public LayeredSettings with(Preset chosen, Map<String, String> given) {
    return new LayeredSettings(
        declarations, flags, given, Optional.of(chosen), layers, commandLine);
  }

  /** These settings and a tool's own options. */
  public LayeredSettings with(Section tool) {
    List<Declaration> all = new ArrayList<>(tool.declarations());
    all.addAll(declarations);
    return new LayeredSettings(all, flags, answers, preset, layers, commandLine);
  }

  @Override
  public Setting get(String name) {
    return value(name);
  }

  /** Whether a flag gave the setting. */
  public boolean isFlagged(String name) {
    return flags.containsKey(name);
  }

  /** A setting's value on one line; empty if it has none. */
  public String display(String name) {
    return value(name).display();
  }

  /** The seed that the user set, or today's date where "daily" is the stronger setting. */
  public Optional<String> seed(Supplier<ZonedDateTime> now) {
    Value seed = value("seed");
    Value daily = value("daily");
    if (!daily.isOn()) {
      return seed.isPresent() ? Optional.of(seed.text()) : Optional.empty();
    }
    if (isFlagged("seed") && isFlagged("daily")) {
      throw daily.fault("today's date is the seed, so leave out --seed.");
    }
    boolean seedWins =
        seed.isPresent() && seed.source().kind().compareTo(daily.source().kind()) < 0;
    return Optional.of(seedWins ? seed.text() : now.get().toLocalDate().toString());
  }

  /** The flags that would give the same settings anywhere, apart from the seed. */
  public List<String> asFlags() {
    List<String> arguments = new ArrayList<>();
    for (Declaration declaration : declarations) {
      String name = declaration.name();
      Value value = value(declaration);
      if (value.isDefault()
          || !value.isPresent()
          || declaration.isOpen()
          || Section.INHERITED.contains(name)) {
        continue;
      }
      if (declaration.isSwitch()) {
        arguments.add((value.isOn() ? "--" : "--no-") + name);
      } else {
        boolean isFile =
            declaration.placeholder().contains("FILE") && Files.isRegularFile(value.path());
        arguments.add("--" + name);
        arguments.add(isFile ? value.path().toString() : value.display());
      }
    }
    return arguments;
  }

  /** Each of a section's values and its origin. */
  public List<InForce> inForce(Section section) {
    List<InForce> all = new ArrayList<>();
    for (Declaration declaration : section.declarations()) {
      Value value = value(declaration);
      all.add(
          new InForce(
              declaration.keys().get(0),
              value.display(),
              value.isDefault() ? "default" : value.location()));
    }
    return all;
  }

  private Value value(String name) {
    for (Declaration declaration : declarations) {
      if (declaration.name().equals(name)) {
        return value(declaration);
      }
    }
    throw new IllegalArgumentException("reference.conf declares no setting named " + name);
  }

  private Value value(Declaration declaration) {
    String name = declaration.name();
    String key = declaration.keys().get(0);
    String typed = flags.getOrDefault(name, answers.get(name));
    if (typed != null) {
      Source source = isFlagged(name) ? commandLine : commandLine.as(Source.Kind.ANSWER);
      return new Value(key, ConfigValueFactory.fromAnyRef(typed), source);
    }
    Optional<Value> found = preset.isPresent() ? preset.get().find(name) : Optional.empty();
    for (String candidate : declaration.keys()) {
      for (Layer layer : layers) {
        found = found.isPresent() ? found : layer.find(candidate);
      }
    }
    if (found.isEmpty()) {
      return new Value(key, declaration.standard(), commandLine.as(Source.Kind.DEFAULT));
    }
    Value given = found.get();
    return declaration.isOpen() ? given.addedTo(declaration.standard()) : given;
  }
}
