package arcade.lingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.lexicon.SavedLexicon;
import java.util.List;

/**
 * What a saved game of Lingo starts from.
 *
 * @param words the secrets, in the order of play
 * @param alphabet the letters whose states the screen shows
 */
public record LingoDeal(
    Rules rules, List<Hand> hands, List<String> words, SavedLexicon lexicon, String alphabet) {
  /** Checks that a game can be played from it. */
  public LingoDeal {
    hands = List.copyOf(hands);
    words = List.copyOf(words);
    checkArgument(
        !hands.isEmpty()
            && hands.size() <= Entrant.MOST
            && words.size() == hands.size() * rules.words());
    requireNonNull(lexicon);
    requireNonNull(alphabet);
  }
}
