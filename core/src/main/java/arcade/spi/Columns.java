package arcade.spi;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * How many columns of a terminal characters take. JLine knows this too, but plain output needs it
 * and never loads JLine.
 */
final class Columns {
  /** No character below the combining accents joins another, or is wide. */
  private static final char FIRST_COMBINING = 0x300;

  private static final char FIRST_BOX = 0x2500;
  private static final char LAST_BLOCK = 0x259F;

  private Columns() {}

  static int of(String text) {
    if (isSimple(text)) {
      return text.length();
    }
    int columns = 0;
    for (String cluster : clusters(text)) {
      columns += ofCluster(cluster);
    }
    return columns;
  }

  /** What a reader takes for single characters: a letter with its accents, a flag, an emoji. */
  static List<String> clusters(String text) {
    return Unicode.CLUSTER.matcher(text).results().map(MatchResult::group).toList();
  }

  private static boolean isSimple(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next >= FIRST_COMBINING && (next < FIRST_BOX || next > LAST_BLOCK)) {
        return false;
      }
    }
    return true;
  }

  private static int ofCluster(String cluster) {
    return Unicode.WIDE.matcher(cluster).find()
        ? 2
        : (int) Unicode.VISIBLE.matcher(cluster).results().count();
  }

  /** Compiled only when a text needs them. */
  private static final class Unicode {
    static final Pattern CLUSTER = Pattern.compile("\\X");
    static final Pattern VISIBLE = Pattern.compile("[^\\p{Mn}\\p{Me}\\p{Cf}]");

    /** East Asian wide and full-width characters, and what is shown as an emoji. */
    static final Pattern WIDE =
        Pattern.compile(
            """
            (?x)[
              \\u1100-\\u115F \\u2E80-\\u303E \\u3041-\\uA4CF \\uA960-\\uA97F \\uAC00-\\uD7A3
              \\uF900-\\uFAFF \\uFE10-\\uFE19 \\uFE30-\\uFE6F \\uFF01-\\uFF60 \\uFFE0-\\uFFE6
              \\x{20000}-\\x{3FFFD}
              \\uFE0F \\x{1F004} \\x{1F0CF} \\x{1F18E} \\x{1F191}-\\x{1F19A} \\x{1F1E6}-\\x{1F64F}
              \\x{1F680}-\\x{1F6FF} \\x{1F7E0}-\\x{1F7F0} \\x{1F90C}-\\x{1F9FF} \\x{1FA70}-\\x{1FAFF}
              ⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕
            ]""");

    private Unicode() {}
  }
}
