package arcade.bingo.internal.marking;

import arcade.kit.Letters;
import arcade.kit.Names;
import arcade.kit.lists.Articles;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The ways to type an item: whole or as any one of its alternatives, with or without its article
 * and its notes. Sums and fractions have only one.
 */
record Answers(Set<String> forms) {
  private static final Pattern NOTE = Pattern.compile("\\([\\p{L} .,/'’-]+\\)");
  private static final Pattern OPTIONAL_PART = Pattern.compile("\\((\\p{L}+)\\)");
  private static final Splitter ALTERNATIVES =
      Splitter.onPattern("(?<=\\p{L}{2}) *[/,;] *(?=\\p{L}[\\p{L}'’ ])");

  /** Spaces, the hyphen of a compound, and the marks round a sentence. */
  private static final Pattern OVERLOOKED =
      Pattern.compile("[ ¿¡]|(?<=\\p{L}{2})-(?=\\p{L})|(?<=\\p{L}) ?[?!.…]+$");

  static Answers to(String item) {
    Set<String> forms = new HashSet<>(Set.of(key(item)));
    for (String text : List.of(item, OPTIONAL_PART.matcher(item).replaceAll("$1"))) {
      String bare = StringUtils.normalizeSpace(NOTE.matcher(text).replaceAll(""));
      for (String form : Iterables.concat(List.of(bare), ALTERNATIVES.split(bare))) {
        forms.add(key(form));
        forms.add(key(Articles.withoutLeading(form)));
      }
    }
    return new Answers(forms);
  }

  /** Whether a text is one of them, accents and all. */
  boolean haveExactly(String typed) {
    return forms.contains(key(typed));
  }

  /** Whether it is one but for its accents. */
  boolean have(String typed) {
    return forms.stream().map(Letters::plain).anyMatch(Letters.plain(key(typed))::equals);
  }

  private static String key(String text) {
    return OVERLOOKED
        .matcher(Names.composed(text))
        .replaceAll("")
        .toLowerCase(Locale.ROOT)
        .replace('’', '\'');
  }
}
