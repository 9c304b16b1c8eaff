package arcade.lingo.internal.words;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Makes a word's meaning into a clue that never shows the word. */
public final class Riddle {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
  private static final String GAP = "…";

  private Riddle() {}

  /** The meaning without each word that has the secret in it; empty if that leaves nothing. */
  public static Optional<String> of(String meaning, String secret) {
    String hidden = bare(secret);
    String clue =
        WORD.matcher(meaning).replaceAll(word -> bare(word.group()).contains(hidden) ? GAP : "$0");
    return clue.codePoints().anyMatch(Character::isLetterOrDigit)
        ? Optional.of(clue)
        : Optional.empty();
  }

  private static String bare(String text) {
    return StringUtils.stripAccents(text).toUpperCase(Locale.ROOT);
  }
}
