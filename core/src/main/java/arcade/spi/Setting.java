package arcade.spi;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One setting's value. Each typed reading throws a {@link Fault} that names the flag, or the file,
 * line and key, if the value is not of that type.
 */
public interface Setting {
  /** Whether it has a value; one declared as {@code null} has none until the user gives it. */
  boolean isPresent();

  /** Whether the user has left it as {@code reference.conf} declares it. */
  boolean isDefault();

  /** Whether it comes from a stronger source than another does, as a flag beats the config file. */
  default boolean overrides(Setting other) {
    return !isDefault() && other.isDefault();
  }

  /** The value as written. */
  String text();

  /** The value of a switch. */
  boolean isOn();

  /** A whole number from {@code min} to {@code max}. */
  int number(int min, int max);

  /** A whole number, within the limits that the setting is declared with. */
  default int number() {
    return number(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** The constant that the value names, in any case and with hyphens for underscores. */
  <E extends Enum<E>> E choice(Class<E> choices);

  /** The items of a list, or of a text parted by commas or line ends. */
  List<String> list();

  /**
   * The {@code texts} for so many things, in order: an empty one where a thing has none, and more
   * than were asked for if the user gave too many.
   */
  default List<String> texts(int count) {
    return list();
  }

  /** A path; a relative one in a config file is relative to that file. */
  Path path();

  /**
   * The file to read: that at the {@link #path}, or else the list that the user keeps under this
   * name.
   */
  default Path input() {
    return path();
  }

  /** A character encoding. */
  Charset charset();

  /** The entries of an open section, whose names are the user's own, in order of name. */
  Map<String, Setting> members();

  /** A fault that says where this value came from, and then the problem. */
  Fault fault(String problem);
}
