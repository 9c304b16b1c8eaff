package arcade.internal.settings;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Some of a game's settings as its saves keep them, and as a command gives them.
 *
 * @param switches the names of the settings that are on or off
 * @param values each setting's value by name, in order
 */
public record Flags(Set<String> switches, Map<String, String> values) {
  /** Reads what {@link #arguments} once gave, as far as those settings still exist. */
  public static Flags parse(Section section, List<String> arguments) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      section
          .declaration(flag.replaceFirst("^--", ""))
          .or(() -> section.declaration(flag.replaceFirst("^--no-", "")))
          .filter(setting -> setting.isSwitch() || rest.hasNext())
          .ifPresent(
              setting ->
                  values.put(
                      setting.name(),
                      setting.isSwitch()
                          ? Boolean.toString(flag.equals("--" + setting.name()))
                          : rest.next()));
    }
    return of(section.declarations(), values);
  }

  static Flags of(List<Declaration> settings, Map<String, String> values) {
    return new Flags(
        settings.stream().filter(Declaration::isSwitch).map(Declaration::name).collect(toSet()),
        values);
  }

  /** These with some values changed or added. */
  public Flags with(Map<String, String> changes) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.putAll(new TreeMap<>(changes));
    return new Flags(switches, changed);
  }

  /** The words of a command line. */
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    values.forEach(
        (name, value) ->
            arguments.addAll(
                switches.contains(name)
                    ? List.of((Boolean.parseBoolean(value) ? "--" : "--no-") + name)
                    : List.of("--" + name, value)));
    return arguments;
  }
}
