package arcade.lingo.internal.solver;

import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.words.Word;
import arcade.lingo.internal.words.lists.Lexicon;
import arcade.lingo.internal.words.lists.Vocabulary;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A word to be guessed, as a player sees it.
 *
 * @param spent the earlier words of the game, none of which comes again
 */
public record GuesserView(
    Vocabulary vocabulary, Knowledge known, Set<Word> spent, Freedom freedom) {
  /** Which accepted words may be guessed. */
  public enum Freedom {
    /** Any. */
    ANY,
    /** Those that start with the given letter. */
    FIRST_LETTER,
    /** Those that fit all that is known. */
    HARD_MODE;

    /** This, unless the game is in hard mode. */
    public Freedom unless(boolean hardMode) {
      return hardMode ? HARD_MODE : this;
    }
  }

  /** The word in play, as the seat to move sees it. */
  public static GuesserView of(Position position, Lexicon lexicon) {
    return of(position, position.word(), position.known(), lexicon);
  }

  /** One of a game's words, as it was seen with this knowledge. */
  public static GuesserView of(Position position, int word, Knowledge known, Lexicon lexicon) {
    Set<Word> spent =
        Stream.concat(
                position.game().stream().flatMap(game -> game.finished().stream()),
                position.past().stream().limit(word))
            .flatMap(round -> round.secret().stream())
            .collect(toSet());
    Freedom freedom = position.format().punishesSlips() ? Freedom.FIRST_LETTER : Freedom.ANY;
    return new GuesserView(
        lexicon.vocabulary(known.length()),
        known,
        spent,
        freedom.unless(position.options().hardMode()));
  }

  /** The words that could still be the secret. */
  public List<Word> candidates() {
    return unspent().filter(Feedback.fitting(known)).toList();
  }

  boolean hardMode() {
    return freedom == Freedom.HARD_MODE;
  }

  /** The secrets that start with the given letter and have not been played. */
  Stream<Word> unspent() {
    return vocabulary.secrets(known.first()).stream().filter(word -> !spent.contains(word));
  }

  /** The words that may be guessed. */
  List<Word> allowedGuesses() {
    List<Word> playable = vocabulary.playable();
    return switch (freedom) {
      case ANY -> playable;
      case FIRST_LETTER ->
          playable.stream().filter(word -> word.key(0) == known.first().key()).toList();
      case HARD_MODE -> playable.stream().filter(Feedback.fitting(known)).toList();
    };
  }
}
