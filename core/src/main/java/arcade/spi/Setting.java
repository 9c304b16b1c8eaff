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

  /**
   * Whether the user gave it for this game: as a flag, an answer or in a file that one of those
   * names. The config file and a preset speak of any game.
   */
  boolean isGiven();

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
  List<String> texts(int count);

  /** A path; a relative one in a config file is relative to that file. */
  Path path();

  /**
   * The file to read: that at the {@link #path}, or else the list that the user keeps under this
   * name.
   */
  Path input();

  /** A character encoding. */
  Charset charset();

  /** The entries of an open section, whose names are the user's own, in order of name. */
  Map<String, Setting> members();

  /** A fault that says where this value came from, and then the problem. */
  Fault fault(String problem);
}
