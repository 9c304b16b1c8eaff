package arcade.internal.settings;

import java.nio.file.Path;

/** The folders that a path in a setting can be relative to. */
record Folders(Path working, Path home, Path data) {
  /** For values that are no paths. */
  static final Folders NONE = new Folders(Path.of(""), Path.of(""), Path.of(""));

  /** A path that is written in a file is relative to that file. */
  Path resolve(String path, Origin origin) {
    if (path.startsWith("~/")) {
      return home.resolve(path.substring(2));
    }
    return origin
        .file()
        .map(file -> file.resolveSibling(path))
        .orElseGet(() -> working.resolve(path));
  }
}
