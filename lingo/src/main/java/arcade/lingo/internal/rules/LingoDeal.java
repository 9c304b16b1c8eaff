package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game of Lingo starts from.
 *
 * @param hands the seats; in a show, their boards go unused
 * @param words the secrets, in the order of play
 * @param alphabet the letters whose states the screen shows
 * @param show the boards of a show, in the order that they come into play; null in a classic game
 * @param finalRound null if there is no final
 * @param playOff the secrets that settle a drawn show; null if a draw stands
 */
public record LingoDeal(
    Options rules,
    List<DealtBoard> hands,
    List<String> words,
    SavedLexicon lexicon,
    String alphabet,
    @Nullable List<Hopper> show,
    @Nullable FinalRound finalRound,
    @Nullable List<String> playOff) {
  /** Checks that a game can be played from it. */
  public LingoDeal {
    hands = List.copyOf(hands);
    words = List.copyOf(words);
    checkArgument(
        !hands.isEmpty()
            && hands.size() <= Entrant.MOST
            && words.size() == hands.size() * rules.words());
    checkArgument(!words.isEmpty() || finalRound != null);
    checkArgument(show == null || show.size() == hands.size() + words.size());
    requireNonNull(lexicon);
    requireNonNull(alphabet);
  }

  /** The secrets of the final, and its board. */
  public record FinalRound(List<String> words, Hopper hopper) {
    /** Checks that there is a word. */
    public FinalRound {
      words = List.copyOf(words);
      checkArgument(!words.isEmpty());
      requireNonNull(hopper);
    }
  }

  /** Every secret, in the order of play. */
  public List<String> allWords() {
    List<String> all = new ArrayList<>(words);
    all.addAll(playOff == null ? List.of() : playOff);
    all.addAll(finalRound == null ? List.of() : finalRound.words());
    return all;
  }

  /**
   * The options in force. Before play-offs, a show ignored the tiebreak, and its saves still do.
   */
  Options options() {
    return new Options(
        rules.words(),
        rules.hardMode(),
        show == null ? rules.tiebreak() : playOff != null,
        rules.polite(),
        rules.clock());
  }
}
