package arcade.lingo.internal.solver;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Vocabulary;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A word to be guessed, as a player sees it.
 *
 * @param spent the earlier words of the game, none of which comes again
 * @param hardMode whether a guess must fit all that is known
 */
public record GuesserView(
    Vocabulary vocabulary, Knowledge known, Set<Word> spent, boolean hardMode) {
  /** The words that could still be the secret. */
  public List<Word> candidates() {
    return unspent().filter(known::fits).toList();
  }

  /** The secrets that start with the given letter and have not been played. */
  Stream<Word> unspent() {
    return vocabulary.secrets(known.first()).stream().filter(word -> !spent.contains(word));
  }

  /** The words that may be guessed. */
  List<Word> allowedGuesses() {
    List<Word> playable = vocabulary.playable();
    return hardMode ? playable.stream().filter(known::fits).toList() : playable;
  }
}
