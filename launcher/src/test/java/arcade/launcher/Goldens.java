package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The golden files, which {@code scripts/remake-goldens} writes anew. */
final class Goldens {
  private Goldens() {}

  /** A file or a folder among them. */
  static Path file(String name) {
    return Project.file("launcher/src/test/golden").resolve(name);
  }

  /** The names of the scripts in a folder, without their ending. */
  static List<String> scripts(String folder) throws IOException {
    try (Stream<Path> files = Files.list(file(folder))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".in"))
          .map(name -> name.replace(".in", ""))
          .sorted()
          .toList();
    }
  }

  /** Asserts that a file has this text. */
  static void compare(String name, String actual) throws IOException {
    if (Boolean.getBoolean("remake")) {
      Files.writeString(file(name), actual);
    }
    assertThat(file(name))
        .as("if the change is meant, run scripts/remake-goldens")
        .content(UTF_8)
        .isEqualTo(actual);
  }
}
