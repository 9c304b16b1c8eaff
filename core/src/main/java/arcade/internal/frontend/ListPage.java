package arcade.internal.frontend;

import arcade.kit.lists.Entry;
import arcade.spi.Text;
import java.util.List;

/**
 * A list as the user sees it, to change it or to say whether it was read rightly.
 *
 * @param news what has just happened to it, or how it was read
 * @param focus the line to start on; the one past the last adds an entry
 * @param isNew whether the user has not seen it before
 */
public record ListPage(
    Purpose purpose, String title, List<Line> lines, Text news, int focus, boolean isNew) {
  /** What a list is shown for. */
  public enum Purpose {
    EDIT,
    /** To take it or leave it. */
    PREVIEW,
    /** The same, where there are other ways to read it. */
    COMPARE
  }

  /**
   * An entry, or something that was left out.
   *
   * @param mark why it was left out or can't be played; empty if it can
   */
  public record Line(Entry entry, String mark, boolean isLeftOut) {}
}
