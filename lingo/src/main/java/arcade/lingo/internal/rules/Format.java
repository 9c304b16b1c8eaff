package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Word;
import java.util.Comparator;
import java.util.List;

/** A way to play. All guess a word alike; they differ in who guesses next and what a word earns. */
public interface Format {
  /** Plays a move by the referee's steps. */
  void play(Referee game, Move move);

  /** The one number that a seat goes by. */
  int score(Position position, int seat);

  /** Orders the seats, with the winner last. */
  Comparator<Integer> ranking(Position position);

  /** The secrets, in the order of play. */
  default List<String> secrets(LingoDeal deal) {
    return deal.allWords();
  }

  /** What is known of a word at its start. */
  default Knowledge given(Word secret) {
    return Knowledge.of(secret);
  }

  /** Whether a word that has ended, by its number, counts for the seat that had its last row. */
  default boolean counts(Position position, int word) {
    return true;
  }

  /** Whether a guess that is no word, or has another first letter, loses its row. */
  default boolean punishesSlips() {
    return false;
  }

  /** Whether a player can ask for a hint. */
  default boolean hasHints() {
    return false;
  }
}
