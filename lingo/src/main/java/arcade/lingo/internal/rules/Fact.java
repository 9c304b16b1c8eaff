package arcade.lingo.internal.rules;

import arcade.lingo.internal.words.Count;
import arcade.lingo.internal.words.Word;

/**
 * One thing that is known of a secret, in words.
 *
 * @param subject the place or the letter that it is about
 * @param strength of two facts on one subject, the stronger makes the other needless
 */
record Fact(String subject, int strength, String wording) {
  private static final int CERTAIN = Word.LONGEST + 1;

  static Fact at(int place, String tile) {
    return ofPlace(place, CERTAIN, tile);
  }

  static Fact notAt(int place, String tile) {
    return ofPlace(place, 0, "not " + tile);
  }

  static Fact exactly(int copies, String tile) {
    return ofLetter(tile, CERTAIN, copies == 0 ? "" : "exactly ", copies);
  }

  static Fact atLeast(int copies, String tile) {
    return ofLetter(tile, copies, "at least ", copies);
  }

  Fact orStronger(Fact other) {
    return other.strength > strength ? other : this;
  }

  private static Fact ofPlace(int place, int strength, String what) {
    String subject = "letter " + (place + 1);
    return new Fact(subject, strength, subject + " is " + what);
  }

  private static Fact ofLetter(String tile, int strength, String bound, int copies) {
    return new Fact(
        tile,
        strength,
        "the word has " + bound + Count.inWords(copies) + " " + tile + (copies > 1 ? "s" : ""));
  }
}
