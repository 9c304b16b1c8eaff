package arcade.internal.settings;

import static arcade.internal.Catalogue.message;

import arcade.spi.Fault;
import arcade.spi.TextFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The lists that the user keeps by name: plain text files in the data folder, an entry to a line.
 */
public record KeptLists(Path dataFolder) {
  private static final String FIRST_LINE = "# Arcade list, version 1";
  private static final String ENDING = ".txt";

  /** Whether a name can be a file's on every system. */
  public static boolean isName(String name) {
    return name.matches("(?U)(?!(?i:con|prn|aux|nul|(com|lpt)\\d)$)\\w[\\w '’-]{0,39}");
  }

  /** Their names, in order. */
  public List<String> names() {
    try (Stream<Path> files = Files.list(folder())) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> name.endsWith(ENDING))
          .map(FilenameUtils::removeExtension)
          .filter(KeptLists::isName)
          .sorted(String.CASE_INSENSITIVE_ORDER)
          .toList();
    } catch (IOException e) {
      return List.of(); // None has been kept yet.
    }
  }

  /** The file of the list with a name, in any case. */
  public Optional<Path> find(String name) {
    return isName(name)
        ? names().stream()
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .map(found -> folder().resolve(found + ENDING))
        : Optional.empty();
  }

  /**
   * A list's lines; none if it is new.
   *
   * @throws Fault if it is damaged or from a newer release
   */
  public List<String> read(String name) {
    Path file = file(name);
    try {
      List<String> lines =
          new ArrayList<>(Files.exists(file) ? Files.readAllLines(file) : List.of());
      lines.remove(FIRST_LINE);
      if (lines.stream()
          .anyMatch(line -> line.startsWith("# Arcade list, version") || line.contains("\0"))) {
        throw new CharacterCodingException();
      }
      return lines;
    } catch (IOException e) {
      throw new Fault(message("list.damaged", file));
    }
  }

  /** Replaces a list, whole or not at all. A list with no lines is deleted. */
  public void write(String name, List<String> lines) {
    try {
      Files.createDirectories(folder());
      if (lines.isEmpty()) {
        Files.deleteIfExists(file(name));
      } else {
        TextFile.write(file(name), FIRST_LINE + "\n" + String.join("\n", lines) + "\n");
      }
    } catch (IOException e) {
      throw new Fault("save", file(name), e);
    }
  }

  private Path file(String name) {
    return find(name).orElseGet(() -> folder().resolve(name + ENDING));
  }

  private Path folder() {
    return dataFolder.resolve("lists");
  }
}
