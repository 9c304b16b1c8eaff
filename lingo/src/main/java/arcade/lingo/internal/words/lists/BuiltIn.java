package arcade.lingo.internal.words.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.lingo.internal.words.Language;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lists that {@code scripts/make-dictionary} makes. A language has a folder, with three lists
 * for each length that have no word in common.
 */
final class BuiltIn {

  private BuiltIn() {}

  /** Whether a language has lists for a length. */
  static boolean has(Language language, int length) {
    return file(language, "secrets-" + length) != null;
  }

  /** The words that may be secrets. */
  static List<String> secrets(Language language, int length) {
    List<String> secrets = new ArrayList<>(pool(language, length));
    secrets.removeAll(withdrawn(language));
    return secrets;
  }

  /** The list that seeds draw from, withdrawn words included. It never changes. */
  static List<String> pool(Language language, int length) {
    return read(file(language, "secrets-" + length));
  }

  /** Words of any length that were secrets in a release, and are now only guesses. */
  static Set<String> withdrawn(Language language) {
    return Set.copyOf(read(file(language, "withdrawn")));
  }

  /** The other words that most people know. */
  static List<String> known(Language language, int length) {
    return read(file(language, "known-" + length));
  }

  /** The rest of what is accepted. */
  static List<String> rare(Language language, int length) {
    List<String> rare = new ArrayList<>(read(file(language, "rare-" + length)));
    rare.addAll(withdrawn(language));
    rare.addAll(read(file(language, "more-" + length)));
    return rare;
  }

  /** Words of any length that a child of eight or a beginner knows. Seeds draw from them too. */
  static List<String> easy(Language language) {
    return read(file(language, "easy"));
  }

  /** The meanings of a language's words, by word. */
  static Map<String, String> meanings(Language language) {
    Map<String, String> meanings = new HashMap<>();
    for (String line : read(file(language, "meanings"))) {
      int tab = line.indexOf('\t');
      meanings.put(line.substring(0, tab), line.substring(tab + 1));
    }
    return meanings;
  }

  /** Slurs and obscenities, of any length. */
  static List<String> offensive(Language language) {
    return read(file(language, "offensive"));
  }

  /** The languages that have lists. */
  static List<Language> languages() {
    return read(BuiltIn.class.getResource("languages.txt")).stream().map(Language::new).toList();
  }

  private static @Nullable URL file(Language language, String name) {
    return BuiltIn.class.getResource(
        (language.tag().isEmpty() ? "en" : language.tag()) + "/" + name + ".txt");
  }

  private static List<String> read(@Nullable URL file) {
    try {
      return file == null ? List.of() : List.of(Resources.toString(file, UTF_8).split("\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
