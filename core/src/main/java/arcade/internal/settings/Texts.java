package arcade.internal.settings;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/**
 * The value of a setting that has a text for each of several things, such as a prize for each
 * stage. It is held as one line for each, so that a comma is only a comma.
 */
public final class Texts {
  private static final Splitter LINES = Splitter.on('\n').trimResults();

  private Texts() {}

  /** The value that has these texts; empty if they all are. */
  public static String joined(List<String> texts) {
    return String.join("", texts).isEmpty() ? "" : String.join("\n", texts);
  }

  /** A value with one more text, as from a flag that is repeated. */
  public static String adding(String value, String text) {
    return value + "\n" + text;
  }

  /**
   * A value's texts for so many things: empty for one that has none, and more if there are too
   * many. A lone text for several things is parted at its commas, but never within an amount.
   */
  public static List<String> each(String value, int count) {
    List<String> texts = new ArrayList<>(lines(value));
    if (texts.size() == 1 && count > 1) {
      boolean isBareNumbers = value.matches("[1-9]\\d*(,[1-9]\\d*)+");
      texts.clear();
      Splitter.onPattern(isBareNumbers ? "," : "(?<!\\d),|,(?!\\d)")
          .trimResults()
          .split(value)
          .forEach(texts::add);
    }
    while (texts.size() > count && texts.get(texts.size() - 1).isEmpty()) {
      texts.remove(texts.size() - 1);
    }
    while (texts.size() < count) {
      texts.add("");
    }
    return texts;
  }

  /** The texts as they were given, each of which is one flag. */
  static List<String> lines(String value) {
    return LINES.splitToList(value);
  }
}
