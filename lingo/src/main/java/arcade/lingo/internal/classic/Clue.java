package arcade.lingo.internal.classic;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.rules.Feedback;
import arcade.lingo.internal.words.Word;
import java.util.stream.IntStream;

/** A guess and its {@link Feedback}. */
public record Clue(Word guess, int code) {

  /** The clue that a guess at a secret gives. */
  public static Clue of(Word secret, Word guess) {
    checkArgument(guess.length() == secret.length(), "%s has another length", guess);
    return new Clue(guess, Feedback.code(secret, guess));
  }

  /** Whether the guess was the word. */
  public boolean solves() {
    return code == Feedback.solved(guess.length());
  }

  /** The mark at a place, from 0. */
  public Mark mark(int place) {
    return Feedback.mark(code, place);
  }

  /** Whether a word would have given this clue. */
  public boolean allows(Word word) {
    return Feedback.code(word, guess) == code;
  }

  /** Whether a word keeps the letters that this clue shows in the right place. */
  public boolean keepsRightPlaces(Word word) {
    return IntStream.range(0, guess.length())
        .allMatch(place -> mark(place) != Mark.RIGHT_PLACE || word.key(place) == guess.key(place));
  }
}
