package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each module's catalogue to its source. */
final class CatalogueTest {
  /** The start of a call that takes a key, up to the end of its statement. */
  private static final Pattern KEYED_CALL =
      Pattern.compile("\\b(?:message|refuse|fault|Phrase\\.of)\\(\\s*\"([a-z.-]+[a-z])\"[,)]");

  @ParameterizedTest
  @ValueSource(strings = {"core", "lingo", "bingo", "launcher"})
  void everyKeyThatTheSourceNamesIsThereAndEveryMessageIsWellFormed(String module)
      throws IOException {
    Properties catalogue = new Properties();
    catalogue.load(new StringReader(text(module, "messages.properties")));

    assertThat(
            KEYED_CALL.matcher(text(module, ".java")).results().map(call -> call.group(1)).toList())
        .isNotEmpty()
        .isSubsetOf(catalogue.stringPropertyNames());
    assertThat(catalogue.values())
        .allSatisfy(
            pattern ->
                assertThat(new MessageFormat(pattern.toString().replace("'", "''")).toPattern())
                    .isNotEmpty());
  }

  private static String text(String module, String ending) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(Project.file(module + "/src/main"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(ending)).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }
}
