package arcade.internal.frontend;

import arcade.kit.lists.Entry;

/** What the user does to a {@link ListPage}. */
public sealed interface ListAction {
  /**
   * Changes a line or, past the last, adds one.
   *
   * @param step how far the focus moves then
   * @param isLast whether the user leaves too
   */
  record Put(int index, Entry entry, int step, boolean isLast) implements ListAction {}

  /** Deletes a line. */
  record Remove(int index) implements ListAction {}

  /** Adds whatever a text holds. */
  record Paste(String text) implements ListAction {}

  /** An action that needs nothing more said. */
  enum Simply implements ListAction {
    UNDO,
    NEXT_READING,
    EARLIER_READING,
    ACCEPT,
    LEAVE
  }
}
