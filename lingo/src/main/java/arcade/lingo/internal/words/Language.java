package arcade.lingo.internal.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.text.Collator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A language's rules for its letters, from {@code letters.properties} and the JDK.
 *
 * @param tag such as {@code nl}; empty for the rules that hold when no language is named
 */
public record Language(String tag) {
  /** The rules when no language is named. */
  public static final Language NONE = new Language("");

  private static final Supplier<Properties> RULES = Suppliers.memoize(Language::rules);

  /** The language with a tag such as {@code nl} or {@code nl-BE}, or with an English name. */
  public static Optional<Language> named(String name) {
    String tag = Locale.forLanguageTag(name.strip().replace('_', '-')).getLanguage();
    if (tag.length() == 2 || tag.length() == 3) {
      return Optional.of(new Language(tag));
    }
    return Stream.of(Locale.getISOLanguages())
        .filter(
            code ->
                Locale.forLanguageTag(code)
                    .getDisplayLanguage(Locale.ENGLISH)
                    .equalsIgnoreCase(name))
        .findFirst()
        .map(Language::new);
  }

  /** Whether accents are ignored unless a setting says otherwise. */
  public boolean ignoresAccents() {
    return rule("ignore-accents").contains("true");
  }

  /** Its letters, as far as they are listed. */
  public String alphabet() {
    return String.join(" ", rule("alphabet"));
  }

  /** Its order of words. */
  public Collator collator() {
    Collator collator = Collator.getInstance(locale());
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    return collator;
  }

  Locale locale() {
    return tag.isEmpty() ? Locale.ROOT : Locale.forLanguageTag(tag);
  }

  /** The items of a rule, the language's own and those for any. */
  List<String> rule(String name) {
    if (tag.isEmpty()) {
      return List.of();
    }
    String items =
        RULES.get().getProperty(tag + "." + name, RULES.get().getProperty("any." + name, ""));
    return Splitter.on(' ').omitEmptyStrings().splitToList(items);
  }

  private static Properties rules() {
    Properties rules = new Properties();
    try {
      URL file = Resources.getResource(Language.class, "letters.properties");
      rules.load(new StringReader(Resources.toString(file, UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rules;
  }
}
