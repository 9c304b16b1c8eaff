package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A word, phrase or answer that stands on cards in place of a number.
 *
 * @param clue what the caller reads out, which may be the text itself
 */
public record Item(String text, String clue) {
  /** Checks that both are there. */
  public Item {
    checkArgument(!text.isEmpty() && !clue.isEmpty());
  }

  /** Whether the clue is a question, and not the text itself. */
  public boolean hasClue() {
    return !clue.equals(text);
  }

  /** The clue with its answer. */
  public String answered() {
    return hasClue() ? clue + " → " + text : text;
  }
}
