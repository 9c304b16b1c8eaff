package arcade.lingo.internal.show;

import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Spelling;
import java.util.List;

/**
 * What stays the same all through a show.
 *
 * @param words how many words there are
 * @param tiebreak whether a draw is settled
 */
record Format(Spelling spelling, List<Letter> alphabet, int words, boolean tiebreak) {
  /** What points are multiplied by: after the first half of the words, rounded up, two. */
  int multiplier(int word) {
    return word < (words + 1) / 2 ? 1 : 2;
  }
}
