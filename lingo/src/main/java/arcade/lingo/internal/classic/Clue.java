package arcade.lingo.internal.classic;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A guess and its feedback: a mark for each letter. */
public record Clue(Word guess, List<Mark> marks) {
  /**
   * The clue that a guess at a secret gives. Letters in the right place are crossed off first. Each
   * other letter, from the left, then crosses off a copy in the secret, if one is left.
   */
  public static Clue of(Word secret, Word guess) {
    checkArgument(guess.length() == secret.length(), "%s has another length", guess);
    List<Long> left = new ArrayList<>();
    for (int place = 0; place < secret.length(); place++) {
      if (guess.key(place) != secret.key(place)) {
        left.add(secret.key(place));
      }
    }
    List<Mark> marks = new ArrayList<>();
    for (int place = 0; place < guess.length(); place++) {
      if (guess.key(place) == secret.key(place)) {
        marks.add(Mark.RIGHT_PLACE);
      } else if (left.remove(Long.valueOf(guess.key(place)))) {
        marks.add(Mark.ELSEWHERE);
      } else {
        marks.add(Mark.ABSENT);
      }
    }
    return new Clue(guess, List.copyOf(marks));
  }

  /** Whether the guess was the word. */
  public boolean solves() {
    return Collections.frequency(marks, Mark.RIGHT_PLACE) == marks.size();
  }

  /** The mark at a place, from 0. */
  public Mark mark(int place) {
    return marks.get(place);
  }

  /** Whether a word would have given this clue. */
  public boolean allows(Word word) {
    return keepsRightPlaces(word) && of(word, guess).marks.equals(marks);
  }

  /** Whether a word keeps the letters that this clue shows in the right place. */
  public boolean keepsRightPlaces(Word word) {
    for (int place = 0; place < guess.length(); place++) {
      if (mark(place) == Mark.RIGHT_PLACE && word.key(place) != guess.key(place)) {
        return false;
      }
    }
    return true;
  }
}
