package arcade.internal.settings;

import static java.util.Objects.requireNonNull;

import arcade.spi.Setting;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree of HOCON. Its values are flattened here, so that nothing else knows that
 * format.
 *
 * @param file the file that the tree was read from, if the user wrote it
 */
record Node(String key, ConfigValue value, Origin.Kind kind, Optional<Path> file) {
  /** A place in what the arcade or a game declares. */
  static Node builtIn(String key, ConfigValue value) {
    return new Node(key, value, Origin.Kind.BUILT_IN, Optional.empty());
  }

  boolean isSection() {
    return value instanceof ConfigObject;
  }

  /** A section's members, in the order of their lines. */
  Map<String, Node> members() {
    if (!(value instanceof ConfigObject object)) {
      throw origin().fault("must be a section in braces.");
    }
    List<Map.Entry<String, ConfigValue>> sorted = new ArrayList<>(new TreeMap<>(object).entrySet());
    sorted.sort((a, b) -> a.getValue().origin().lineNumber() - b.getValue().origin().lineNumber());
    Map<String, Node> members = new LinkedHashMap<>();
    for (Map.Entry<String, ConfigValue> member : sorted) {
      members.put(member.getKey(), child(member.getKey(), member.getValue()));
    }
    return members;
  }

  /** The members of the section at a dotted key; none if there is no such section. */
  Map<String, Node> membersAt(String path) {
    return find(path).filter(Node::isSection).map(Node::members).orElse(Map.of());
  }

  /** The node at a dotted key, even a null. The library's own lookup would lose its line. */
  Optional<Node> find(String path) {
    int dot = path.indexOf('.');
    String name = dot < 0 ? path : path.substring(0, dot);
    ConfigValue member = value instanceof ConfigObject object ? object.get(name) : null;
    if (member == null) {
      return Optional.empty();
    }
    Node child = child(name, member);
    return dot < 0 ? Optional.of(child) : child.find(path.substring(dot + 1));
  }

  /** The comment above it, on one line. */
  String comment() {
    return String.join(" ", Lists.transform(value.origin().comments(), String::strip)).strip();
  }

  Origin origin() {
    String included = file.isPresent() ? value.origin().filename() : null;
    return new Origin(
        kind,
        included == null ? file : Optional.of(Path.of(included)),
        value.origin().lineNumber(),
        key);
  }

  /** Its value, for a typed reading. */
  Setting setting() {
    return new Value(given(), Map.of(), Folders.NONE);
  }

  /** The value at a key, if there is one. */
  Optional<Setting> setting(String name) {
    return find(name).map(Node::setting);
  }

  /** Whether there is a switch at a key, and it is on. */
  boolean isOn(String name) {
    return setting(name).filter(Setting::isOn).isPresent();
  }

  /** Its value as a part of a layer. A section's members stand under dotted names. */
  Map<String, Given> flattened(Declaration setting) {
    Given given = given();
    if (setting.isRepeatable() && given.isList()) {
      // The empty text at the end keeps a list of one from being parted at its commas.
      given = new Given(Texts.adding(requireNonNull(given.text()), ""), false, given.origin());
    }
    Map<String, Given> values = new HashMap<>(Map.of(setting.name(), given));
    if (setting.isSection()) {
      members().forEach((name, member) -> values.put(setting.name() + "." + name, member.given()));
    }
    return values;
  }

  Given given() {
    return new Given(text(value), value instanceof ConfigList || isSection(), origin());
  }

  /** A number goes through the library, which remembers that a seed was written 007 and not 7. */
  private static @Nullable String text(ConfigValue value) {
    return switch (value.valueType()) {
      case NULL -> null;
      case OBJECT -> "";
      case LIST ->
          String.join(
              "\n", Lists.transform((ConfigList) value, item -> Strings.nullToEmpty(text(item))));
      case STRING -> (String) value.unwrapped();
      case NUMBER, BOOLEAN -> value.atKey("it").getString("it");
    };
  }

  private Node child(String name, ConfigValue member) {
    return new Node(key.isEmpty() ? name : key + "." + name, member, kind, file);
  }
}
