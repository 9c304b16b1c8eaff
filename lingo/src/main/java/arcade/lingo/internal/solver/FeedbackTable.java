package arcade.lingo.internal.solver;

import arcade.lingo.internal.words.Word;
import java.util.List;

/** The feedback of every guess on each of some secrets. Both go by their place in the index. */
final class FeedbackTable {
  private final GuessIndex index;
  private final int[] secrets;
  private final char[][] rows;

  /** A table for secrets that are all in the index. */
  FeedbackTable(GuessIndex index, List<Word> candidates) {
    this.index = index;
    secrets = candidates.stream().mapToInt(index::indexOf).toArray();
    rows = new char[index.size()][];
    for (int secret : secrets) {
      rows[secret] = index.row(index.word(secret));
    }
  }

  int[] secrets() {
    return secrets;
  }

  int guessCount() {
    return index.size();
  }

  Word word(int place) {
    return index.word(place);
  }

  /** The code of a guess that is the word. */
  char solved() {
    return (char) Feedback.solved(word(0).length());
  }

  /** The highest code in the table. */
  int highestCode() {
    return Math.min(Character.MAX_VALUE, Feedback.solved(word(0).length()));
  }

  /** One secret's feedback codes, by guess. */
  char[] row(int secret) {
    return rows[secret];
  }

  /** The feedback on a guess if any of the words, a secret or not, were the secret. */
  int feedback(int word, int guess) {
    return rows[word] != null ? rows[word][guess] : (char) Feedback.code(word(word), word(guess));
  }
}
