package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Mark;
import arcade.lingo.internal.words.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One thing that is known of a secret, which hard mode holds a guess to.
 *
 * @param number a place from 1, or a number of copies
 */
public record Fact(Kind kind, String tile, int number) {
  /** What a fact says of its letter. */
  public enum Kind {
    AT,
    NOT_AT,
    EXACTLY,
    AT_LEAST
  }

  /** The known things that a word goes against, each once; none if it fits. */
  public static List<Fact> brokenBy(Word word, Knowledge known) {
    List<Fact> broken = new ArrayList<>();
    known
        .given()
        .forEach(
            (place, letter) -> {
              if (word.key(place) != letter.key()) {
                broken.add(new Fact(Kind.AT, letter.tile(), place + 1));
              }
            });
    for (Clue clue : known.clues()) {
      for (int place = 0; place < word.length(); place++) {
        brokenAt(place, word, clue).ifPresent(broken::add);
      }
    }
    Map<Object, Fact> strongest = new LinkedHashMap<>();
    broken.forEach(
        fact ->
            strongest.merge(
                fact.subject(),
                fact,
                (one, other) -> other.strength() > one.strength() ? other : one));
    return List.copyOf(strongest.values());
  }

  private static Optional<Fact> brokenAt(int place, Word word, Clue clue) {
    Word guess = clue.guess();
    String tile = guess.letter(place).tile();
    boolean matches = word.key(place) == guess.key(place);
    if (clue.mark(place) == Mark.RIGHT_PLACE) {
      return matches ? Optional.empty() : Optional.of(new Fact(Kind.AT, tile, place + 1));
    }
    int copies = Integer.bitCount(word.placesOf(guess.key(place)));
    int known =
        (int)
            IntStream.range(0, guess.length())
                .filter(
                    other ->
                        guess.key(other) == guess.key(place) && clue.mark(other) != Mark.ABSENT)
                .count();
    boolean exact = known < Integer.bitCount(guess.placesOf(guess.key(place)));
    if (copies < known || (exact && copies > known)) {
      return Optional.of(new Fact(exact ? Kind.EXACTLY : Kind.AT_LEAST, tile, known));
    }
    return matches ? Optional.of(new Fact(Kind.NOT_AT, tile, place + 1)) : Optional.empty();
  }

  /** The place or the letter that it is about. */
  private Object subject() {
    return kind == Kind.AT || kind == Kind.NOT_AT ? number : tile;
  }

  /** Of two facts on one subject, the stronger makes the other needless. */
  private int strength() {
    return switch (kind) {
      case AT, EXACTLY -> Integer.MAX_VALUE;
      case AT_LEAST -> number;
      case NOT_AT -> 0;
    };
  }
}
