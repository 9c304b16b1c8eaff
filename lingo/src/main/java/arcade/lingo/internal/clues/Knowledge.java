package arcade.lingo.internal.clues;

import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that is known of a secret word: its length, its first letter, and the clues so far. */
public record Knowledge(int length, Letter first, List<Clue> clues) {
  /** The guesses that a player has for a word. */
  public static final int GUESSES = 5;

  /** What is known of a word before any guess. */
  public static Knowledge of(Word secret) {
    return new Knowledge(secret.length(), secret.letter(0), List.of());
  }

  /** This and one more clue. */
  public Knowledge and(Clue clue) {
    List<Clue> more = new ArrayList<>(clues);
    more.add(clue);
    return new Knowledge(length, first, List.copyOf(more));
  }

  /** What was known after the first few guesses. */
  public Knowledge after(int guesses) {
    return new Knowledge(length, first, clues.subList(0, guesses));
  }

  /** How many more guesses may be made. */
  public int guessesLeft() {
    return GUESSES - clues.size();
  }

  /** Whether the latest guess was the word. */
  public boolean isSolved() {
    return !clues.isEmpty() && clues.get(clues.size() - 1).solves();
  }

  /** Whether the word is solved or missed. */
  public boolean isOver() {
    return isSolved() || guessesLeft() == 0;
  }

  /** The letter at a place, if it was given or has been guessed there. */
  public Optional<Letter> letterAt(int place) {
    for (Clue clue : clues) {
      if (clue.mark(place) == Mark.RIGHT_PLACE) {
        return Optional.of(clue.guess().letter(place));
      }
    }
    return place == 0 ? Optional.of(first) : Optional.empty();
  }

  /** Whether a word could be the secret. */
  public boolean fits(Word word) {
    boolean fits = word.key(0) == first.key();
    for (int i = 0; fits && i < clues.size(); i++) {
      fits = clues.get(i).allows(word);
    }
    return fits;
  }

  /** The known things that a word goes against, in words; none if it {@link #fits}. */
  public List<String> brokenBy(Word word) {
    Map<String, Fact> strongest = new LinkedHashMap<>();
    Stream.concat(
            word.key(0) == first.key() ? Stream.empty() : Stream.of(Fact.at(0, first.tile())),
            clues.stream().flatMap(clue -> clue.brokenBy(word)))
        .forEach(fact -> strongest.merge(fact.subject(), fact, Fact::orStronger));
    return strongest.values().stream().map(Fact::wording).toList();
  }

  /** The guesses as rows of tiles, the newest last. */
  public Text rows() {
    List<Text> rows = new ArrayList<>();
    for (Clue clue : clues) {
      rows.add(clue.tiles());
    }
    return Text.stack(rows);
  }

  /** How many of these words took each number of guesses, and how many were missed. */
  public static Map<String, Long> histogram(List<Knowledge> words) {
    Map<String, Long> bars = new LinkedHashMap<>();
    for (int guesses = 1; guesses <= GUESSES; guesses++) {
      bars.put(Integer.toString(guesses), 0L);
    }
    bars.put("missed", 0L);
    words.forEach(
        word ->
            bars.merge(
                word.isSolved() ? Integer.toString(word.clues.size()) : "missed", 1L, Long::sum));
    return bars;
  }

  /** The best mark that a letter has had; empty if nothing is known of it. */
  public Optional<Mark> bestMark(Letter letter) {
    if (letter.key() == first.key()) {
      return Optional.of(Mark.RIGHT_PLACE);
    }
    return clues.stream()
        .flatMap(
            clue ->
                IntStream.range(0, length)
                    .filter(place -> clue.guess().key(place) == letter.key())
                    .mapToObj(clue::mark))
        .max(Comparator.naturalOrder());
  }
}
