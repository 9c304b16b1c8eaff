package arcade.lingo.internal.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The English lists that {@code scripts/make-dictionary} makes from SCOWL. */
final class BuiltIn {
  private BuiltIn() {}

  static List<String> secrets() {
    return read("secrets.txt");
  }

  static List<String> guesses() {
    return read("guesses.txt");
  }

  private static List<String> read(String name) {
    try {
      return List.of(
          Resources.toString(Resources.getResource(BuiltIn.class, name), UTF_8).split("\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
