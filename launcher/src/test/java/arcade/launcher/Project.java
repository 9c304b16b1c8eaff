package arcade.launcher;

import java.nio.file.Path;

/** Finds the project's own files from the launcher's tests. */
final class Project {
  private Project() {}

  /** A file by its path from the top of the project. */
  static Path file(String path) {
    return Path.of("").toAbsolutePath().resolveSibling(path);
  }
}
