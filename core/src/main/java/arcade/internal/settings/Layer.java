package arcade.internal.settings;

import com.typesafe.config.ConfigObject;
import java.util.Optional;

/** The config tree from one source: the file, or the {@code -D} properties. */
record Layer(ConfigObject root, Source source) {
  Optional<Value> find(String key) {
    return ConfigTrees.at(root, key).map(value -> new Value(key, value, source));
  }
}
