package arcade.lingo.internal.rules;

import static java.util.stream.Collectors.joining;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import java.util.Random;

/** Words for tests. */
public final class Words {
  private Words() {}

  /** The word that the text spells. */
  public static Word word(String text) {
    return Spelling.EXACT.known(text);
  }

  /** A word of the first few letters of the alphabet, so that letters often repeat. */
  public static Word random(Random random, int letters) {
    return random(random, letters, 5);
  }

  /** Such a word of any length. */
  public static Word random(Random random, int letters, int length) {
    return word(
        random.ints(length, 'a', 'a' + letters).mapToObj(Character::toString).collect(joining()));
  }

  /** What is known of a secret after these guesses. */
  public static Knowledge after(String secret, String... guesses) {
    Knowledge known = Knowledge.of(word(secret));
    for (String guess : guesses) {
      known = known.and(Clue.of(word(secret), word(guess)));
    }
    return known;
  }
}
