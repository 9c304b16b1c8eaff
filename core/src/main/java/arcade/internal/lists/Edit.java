package arcade.internal.lists;

import arcade.kit.lists.Entry;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * A change to a list. It names entries, so that it still applies after another window has moved
 * them.
 *
 * @param index where it was made
 */
record Edit(int index, List<Entry> removed, List<Entry> added) {
  /** Entries that go after all that there are, in any window. */
  static Edit appending(List<Entry> added) {
    return new Edit(Integer.MAX_VALUE, List.of(), added);
  }

  /**
   * The list with this change. What is gone already stays gone, and what is added is added all the
   * same.
   */
  List<Entry> applyTo(List<Entry> entries) {
    List<Entry> changed = new ArrayList<>(entries);
    int at = Math.min(index, changed.size());
    for (Entry entry : Lists.reverse(removed)) {
      int found =
          index < changed.size() && changed.get(index).equals(entry)
              ? index
              : changed.lastIndexOf(entry);
      if (found >= 0) {
        changed.remove(found);
        at = found;
      }
    }
    changed.addAll(Math.min(at, changed.size()), added);
    return changed;
  }

  Edit inverse() {
    return new Edit(index, added, removed);
  }
}
