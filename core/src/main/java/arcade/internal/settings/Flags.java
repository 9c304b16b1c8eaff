package arcade.internal.settings;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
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
    return of(section.declarations(), values);
  }

  static Flags of(List<Declaration> settings, Map<String, String> values) {
    return new Flags(Maps.uniqueIndex(settings, Declaration::name), values);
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
