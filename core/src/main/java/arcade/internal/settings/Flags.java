package arcade.internal.settings;

import static java.util.Objects.requireNonNull;

import arcade.spi.Setting;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Some of a game's settings as its saves keep them, and as a command gives them.
 *
 * @param settings the settings that there are, by name
 * @param values each setting's value by name, in order
 */
public record Flags(Map<String, Declaration> settings, Map<String, String> values) {
  /** Reads what {@link #arguments} once gave, as far as those settings still exist. */
  public static Flags parse(Section section, List<String> arguments) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      Optional<Declaration> known =
          section
              .declaration(flag.replaceFirst("^--", ""))
              .or(() -> section.declaration(flag.replaceFirst("^--no-", "")));
      if (known.isEmpty()) {
        continue;
      }
      String name = known.get().name();
      if (known.get().isSwitch()) {
        values.put(name, Boolean.toString(flag.equals("--" + name)));
      } else if (rest.hasNext()) {
        values.merge(name, rest.next(), Texts::adding);
      }
    }
    return new Flags(Maps.uniqueIndex(section.declarations(), Declaration::name), values);
  }

  /** Those of the wanted settings that have a value, and not as their default. */
  static Flags of(Layers layers, Predicate<Declaration> wanted) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Declaration setting : layers.stated()) {
      if (layers.get(setting.name()).isPresent() && wanted.test(setting)) {
        values.put(setting.name(), argument(setting, layers));
      }
    }
    return new Flags(Maps.uniqueIndex(layers.declarations(), Declaration::name), values);
  }

  /** What gives a setting the same value as a flag, in any working folder; empty for no value. */
  static String argument(Declaration setting, Layers layers) {
    Setting value = layers.get(setting.name());
    if (value.isPresent() && setting.isSwitch()) {
      return Boolean.toString(value.isOn());
    }
    boolean isFile =
        value.isPresent()
            && setting.type().kind() == SettingType.Kind.FILE
            && setting.type().listed().stream().noneMatch(value.text()::equalsIgnoreCase)
            && value.input().equals(value.path());
    if (!isFile) {
      return layers.display(setting.name());
    }
    return value.path().toAbsolutePath() + (value.text().endsWith("/") ? "/" : "");
  }

  /** These with some values changed or added, or taken out by an empty one. */
  public Flags with(Map<String, String> changes) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.putAll(new TreeMap<>(changes));
    changed.keySet().removeIf(name -> "".equals(changes.get(name)));
    return new Flags(settings, changed);
  }

  /** The words of a command line. */
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    values.forEach(
        (name, value) -> arguments.addAll(words(requireNonNull(settings.get(name)), value)));
    return arguments;
  }

  private static List<String> words(Declaration setting, String value) {
    if (setting.isSwitch()) {
      return List.of((Boolean.parseBoolean(value) ? "--" : "--no-") + setting.name());
    }
    List<String> texts = setting.isRepeatable() ? Texts.lines(value) : List.of(value);
    return texts.stream().flatMap(text -> Stream.of("--" + setting.name(), text)).toList();
  }
}
