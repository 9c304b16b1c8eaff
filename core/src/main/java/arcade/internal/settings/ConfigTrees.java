package arcade.internal.settings;

import static java.util.Objects.requireNonNull;

import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Walks config objects without the library's conversions, which lose nulls and origins. */
final class ConfigTrees {
  private ConfigTrees() {}

  /** The value at a dotted key, which may be the config value null. */
  static Optional<ConfigValue> at(ConfigObject root, String key) {
    int dot = key.indexOf('.');
    return dot < 0
        ? Optional.ofNullable(root.get(key))
        : at(objectAt(root, key.substring(0, dot)), key.substring(dot + 1));
  }

  /** The object at a dotted key; an empty one if there is none. */
  static ConfigObject objectAt(ConfigObject root, String key) {
    return at(root, key).orElse(null) instanceof ConfigObject object
        ? object
        : ConfigFactory.empty().root();
  }

  /** The value of a name that the object is known to have. */
  static ConfigValue member(ConfigObject object, String name) {
    return requireNonNull(object.get(name));
  }

  /** The object's names in the order of their lines. */
  static List<String> namesInOrder(ConfigObject object) {
    List<String> names = new ArrayList<>(new TreeSet<>(object.keySet()));
    names.sort((a, b) -> Integer.compare(line(object, a), line(object, b)));
    return names;
  }

  private static int line(ConfigObject object, String name) {
    return member(object, name).origin().lineNumber();
  }
}
