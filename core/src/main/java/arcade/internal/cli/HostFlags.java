package arcade.internal.cli;

import arcade.internal.settings.Declaration;
import arcade.internal.settings.Section;
import java.util.ArrayList;
import java.util.List;

/** The flags that have no config key. */
final class HostFlags {
  static final Declaration CONFIG =
      Declaration.flag("config", "FILE", "The config file, instead of conf/application.conf.");

  /** Never a key, or a config file in the working folder could load code unasked. */
  static final Declaration PLUGINS =
      Declaration.flag(
          "plugins", "DIR", "A folder of game jars, besides plugins/ in the data folder.");

  static final Declaration HELP = Declaration.flag("help", "", "Show this help.");
  static final Declaration VERSION = Declaration.flag("version", "", "Show the version.");
  static final Declaration PRESET =
      Declaration.flag("preset", "NAME", "Use one of the game's presets.");
  static final Declaration UNDO =
      Declaration.flag("undo", "", "First take back the last move, even one that ended the game.");

  private HostFlags() {}

  /** The flags that every command takes. */
  static List<Declaration> everywhere(Section host) {
    List<Declaration> all = new ArrayList<>(host.declarations());
    all.addAll(List.of(CONFIG, PLUGINS, HELP, VERSION));
    return all;
  }
}
