package arcade.internal.settings;

import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueFactory;
import com.typesafe.config.ConfigValueType;
import java.util.List;

/**
 * One setting as {@code reference.conf} declares it. Its flag and its help follow from this.
 *
 * @param name the last part of its key, and its flag
 * @param keys the config keys that can give it, strongest first; none for a mere flag
 * @param standard the default
 * @param placeholder what stands for the value in help
 */
public record Declaration(
    String name, List<String> keys, ConfigValue standard, String placeholder, String help) {

  /** Reads a comment of the form {@code PLACEHOLDER: Help.}, or just {@code Help.} */
  static Declaration of(String name, Value declared) {
    String comment = declared.comment();
    int colon = comment.indexOf(": ");
    boolean hasPlaceholder = colon > 0 && comment.indexOf(' ') > colon;
    return new Declaration(
        name,
        List.of(declared.key()),
        declared.raw(),
        hasPlaceholder ? comment.substring(0, colon) : "VALUE",
        hasPlaceholder ? comment.substring(colon + 2) : comment);
  }

  /** A flag that takes a value and has no config key. */
  public static Declaration flag(String name, String placeholder, String help) {
    return new Declaration(name, List.of(), ConfigValueFactory.fromAnyRef(null), placeholder, help);
  }

  /** A flag that takes no value and has no config key. */
  public static Declaration toggle(String name, String help) {
    return new Declaration(name, List.of(), ConfigValueFactory.fromAnyRef(false), "", help);
  }

  /** What its flag's value is kept under: its weakest key, which all that inherit it share. */
  public String flagKey() {
    return keys.isEmpty() ? name : keys.get(keys.size() - 1);
  }

  /** Whether a game has it from the host. */
  public boolean isInherited() {
    return keys.size() > 1;
  }

  /** Whether it is on or off, so that its flag takes no value. */
  public boolean isSwitch() {
    return standard.valueType() == ConfigValueType.BOOLEAN;
  }

  /** Whether it is a section of the user's own names, which has no flag. */
  public boolean isOpen() {
    return standard.valueType() == ConfigValueType.OBJECT;
  }

  /** The same setting with a stronger key in another section. */
  Declaration overridableIn(String section) {
    return new Declaration(
        name, List.of(section + "." + name, keys.get(0)), standard, placeholder, help);
  }
}
