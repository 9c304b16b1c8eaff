package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Word;
import arcade.spi.Text;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    return places().allMatch(place -> mark(place) != Mark.RIGHT_PLACE || matchesAt(place, word));
  }

  /** The row of tiles, as in {@code [C] (R) A N [E]}. */
  public Text tiles() {
    return tiles(guess.letters());
  }

  /** The row of tiles with stars for its letters. */
  public Text maskedTiles() {
    return tiles(Collections.nCopies(guess.length(), new Letter("*", 0)));
  }

  private Text tiles(List<Letter> letters) {
    Text row = Text.EMPTY;
    for (int place = 0; place < letters.size(); place++) {
      row = mark(place).appendTile(place == 0 ? row : row.plus(" "), letters.get(place));
    }
    return row;
  }

  /** Each thing that this clue tells and the word goes against; none if it {@link #allows} it. */
  Stream<Fact> brokenBy(Word word) {
    return places().boxed().flatMap(place -> brokenAt(place, word).stream());
  }

  private Optional<Fact> brokenAt(int place, Word word) {
    String tile = guess.letter(place).tile();
    if (mark(place) == Mark.RIGHT_PLACE) {
      return matchesAt(place, word) ? Optional.empty() : Optional.of(Fact.at(place, tile));
    }
    int guessed = copies(place, guess);
    int known =
        (int)
            places()
                .filter(other -> guess.key(other) == guess.key(place) && mark(other) != Mark.ABSENT)
                .count();
    boolean exact = known < guessed;
    if (copies(place, word) < known || (exact && copies(place, word) > known)) {
      return Optional.of(exact ? Fact.exactly(known, tile) : Fact.atLeast(known, tile));
    }
    return matchesAt(place, word) ? Optional.of(Fact.notAt(place, tile)) : Optional.empty();
  }

  /** How often a word has the letter that was guessed at a place. */
  private int copies(int place, Word word) {
    return Integer.bitCount(word.placesOf(guess.key(place)));
  }

  private boolean matchesAt(int place, Word word) {
    return word.key(place) == guess.key(place);
  }

  private IntStream places() {
    return IntStream.range(0, guess.length());
  }
}
