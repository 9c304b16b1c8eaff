package arcade.internal.settings;

import com.typesafe.config.ConfigValue;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Somewhere that values come from.
 *
 * @param file the config file, for what was written in one
 * @param folder what relative paths are relative to
 * @param data the data folder
 * @param home what a leading {@code ~} stands for
 */
record Source(Kind kind, Optional<Path> file, Path folder, Path home, Path data) {
  /** What {@code reference.conf} declares. */
  static final Source DECLARED =
      new Source(Kind.DEFAULT, Optional.empty(), Path.of(""), Path.of(""), Path.of(""));

  /** The kinds of source, strongest first. */
  enum Kind {
    FLAG,
    ANSWER,
    /** A file that a setting names, such as a plan for several games. */
    NAMED_FILE,
    PRESET,
    PROPERTY,
    OPTION,
    FILE,
    DEFAULT
  }

  boolean isCommandLine() {
    return kind == Kind.FLAG || kind == Kind.PROPERTY;
  }

  /** Whether it speaks of this one game, where a file or a preset speaks of any. */
  boolean isForThisGame() {
    return kind == Kind.FLAG || kind == Kind.ANSWER || kind == Kind.NAMED_FILE;
  }

  boolean beats(Source other) {
    return kind.compareTo(other.kind) < 0;
  }

  Source as(Kind other) {
    return new Source(other, file, folder, home, data);
  }

  /** Where a value is, for a message: the flag, or the file, line and key. */
  String locate(String key, ConfigValue value) {
    if (file.isPresent() && value.origin().resource() == null) {
      String included = value.origin().filename();
      return (included == null ? file.get() : included)
          + ":"
          + value.origin().lineNumber()
          + ": "
          + key;
    }
    String name = key.substring(key.lastIndexOf('.') + 1);
    return switch (kind) {
      case FLAG -> "--" + name;
      case ANSWER -> name;
      case PROPERTY -> "-D" + key;
      case OPTION -> "Options";
      case NAMED_FILE, PRESET, FILE, DEFAULT -> key;
    };
  }

  Path resolve(String path, ConfigValue value) {
    if (path.startsWith("~/")) {
      return home.resolve(path.substring(2));
    }
    String included = file.isPresent() ? value.origin().filename() : null;
    return included == null ? folder.resolve(path) : Path.of(included).resolveSibling(path);
  }
}
