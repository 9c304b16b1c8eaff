package arcade.internal.settings;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Some of a game's settings as its saves keep them, and as a command gives them.
 *
 * @param values each setting's value by name, in order
 */
public record Flags(Section section, Map<String, String> values) {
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
    return new Flags(section, values);
  }

  /** These with some values changed or added. */
  public Flags with(Map<String, String> changes) {
    Map<String, String> changed = new LinkedHashMap<>(values);
    changed.putAll(new TreeMap<>(changes));
    return new Flags(section, changed);
  }

  /** The words of a command line. */
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    values.forEach(
        (name, value) ->
            arguments.addAll(
                section.declaration(name).filter(Declaration::isSwitch).isPresent()
                    ? List.of((Boolean.parseBoolean(value) ? "--" : "--no-") + name)
                    : List.of("--" + name, value)));
    return arguments;
  }
}
