package arcade.internal.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a misspelt name was probably meant to be. */
public final class Suggestion {
  private Suggestion() {}

  /** " Did you mean …?" with the nearest known name behind a prefix, or else the fallback. */
  public static String or(String fallback, String typed, String prefix, Collection<String> known) {
    return nearest(typed, known)
        .map(name -> " Did you mean " + prefix + name + "?")
        .orElse(" " + fallback);
  }

  static Optional<String> nearest(String typed, Collection<String> known) {
    String lower = typed.toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance =
        name -> LevenshteinDistance.getDefaultInstance().apply(lower, name);
    return known.stream()
        .filter(
            name ->
                distance.applyAsInt(name) <= Math.max(2, name.length() / 3)
                    || (lower.length() > 2 && name.startsWith(lower)))
        .min(Comparator.comparingInt(distance));
  }
}
