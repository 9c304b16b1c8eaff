package arcade.kit.lists;

import com.google.common.base.CharMatcher;
import org.apache.commons.lang3.StringUtils;

/**
 * One thing on a list.
 *
 * @param clue its question or meaning; empty if it has none
 */
public record Entry(String text, String clue) {
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).precomputed();

  /** An entry on one line, with single spaces. A clue with no text becomes the text. */
  public static Entry of(String text, String clue) {
    String tidy = SPACE.trimAndCollapseFrom(text, ' ');
    String tidyClue = SPACE.trimAndCollapseFrom(clue, ' ');
    return tidy.isEmpty() ? new Entry(tidyClue, "") : new Entry(tidy, tidyClue);
  }

  /** The entry of a line that is read exactly, where the first tab parts the clue. */
  public static Entry ofLine(String line) {
    return of(StringUtils.substringBefore(line, '\t'), StringUtils.substringAfter(line, '\t'));
  }

  /** The line that gives this entry. */
  public String line() {
    return clue.isEmpty() ? text : text + "\t" + clue;
  }
}
