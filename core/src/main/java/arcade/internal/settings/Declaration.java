package arcade.internal.settings;

import com.typesafe.config.ConfigFactory;
import com.typesafe.config.ConfigValueFactory;
import java.util.List;
import java.util.Optional;

/**
 * One setting as {@code reference.conf} declares it.
 *
 * @param name the last part of its key, and its flag
 * @param keys the config keys that can give it, strongest first; none for a mere flag
 * @param byDefault its default
 * @param placeholder what stands for the value in help
 * @param excludes what can't be given with it
 * @param needs what it has no use without, of which any one will do; none if it always has a use
 */
public record Declaration(
    String name,
    List<String> keys,
    SettingType type,
    Node byDefault,
    String placeholder,
    String help,
    FormHints form,
    List<Condition> excludes,
    List<Condition> needs) {
  /** Reads a section with a {@code type} and a {@code default}, or else a bare default. */
  static Declaration of(String name, Node declared) {
    Optional<Node> standard = declared.find("type").flatMap(typed -> declared.find("default"));
    SettingType type =
        standard.isPresent() ? SettingType.stated(declared) : SettingType.implied(declared.value());
    Node byDefault = Node.builtIn(declared.key(), standard.orElse(declared).value());
    Node hints = standard.isPresent() ? declared : Node.builtIn("", ConfigFactory.empty().root());
    return new Declaration(
        name,
        List.of(declared.key()),
        type,
        byDefault,
        type.placeholder(),
        declared.comment(),
        FormHints.of(hints),
        Condition.listedIn(hints, "excludes"),
        Condition.listedIn(hints, "needs"));
  }

  /** A flag that has no config key, and takes a value unless its placeholder is empty. */
  public static Declaration flag(String name, String placeholder, String help) {
    Node none = Node.builtIn(name, ConfigValueFactory.fromAnyRef(null));
    SettingType type =
        SettingType.of(placeholder.isEmpty() ? SettingType.Kind.SWITCH : SettingType.Kind.TEXT);
    return new Declaration(
        name, List.of(), type, none, placeholder, help, FormHints.of(none), List.of(), List.of());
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
    return type.kind() == SettingType.Kind.SWITCH;
  }

  /** Whether its flag can be given again, for one more text. */
  public boolean isRepeatable() {
    return type.kind() == SettingType.Kind.TEXTS;
  }

  /** Its default on one line; empty for none. */
  public String standardText() {
    return byDefault.given().display();
  }

  /** Whether a value asks for anything: it isn't none or off, or a zero that stands for off. */
  boolean isAskedForBy(String value) {
    boolean zeroIsOff = type.kind() == SettingType.Kind.NUMBER && standardText().matches("0?");
    return !value.isEmpty()
        && !(isSwitch() && value.equals("false"))
        && !(zeroIsOff && value.matches("0+"));
  }

  /** Whether it is a section of the user's own names, which has no flag. */
  public boolean isSection() {
    return type.kind() == SettingType.Kind.SECTION;
  }

  /** The same setting with a stronger key in another section. */
  Declaration overridableIn(String section) {
    return new Declaration(
        name,
        List.of(section + "." + name, keys.get(0)),
        type,
        byDefault,
        placeholder,
        help,
        form,
        excludes,
        needs);
  }
}
