package arcade.lingo.internal.rules;

import arcade.lingo.internal.words.Spelling;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;

/** The one form in which a move is saved. It never guesses, so a kinder reader changes no save. */
public final class Notation {
  private static final String HINT = ":hint";
  private static final String END = ":end";

  private Notation() {}

  /** A move as it is saved. */
  public static String of(Move move) {
    if (move instanceof Move.Guess guess) {
      return guess.word().spelling();
    }
    if (move instanceof Move.Slip slip) {
      return ":" + slip.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
    if (move instanceof Move.Hint hint) {
      return HINT + " " + hint.fitting() + hint.best().map(word -> " " + word.shown()).orElse("");
    }
    return move instanceof Move.Pick pick ? Integer.toString(pick.number()) : END;
  }

  /**
   * A saved move.
   *
   * @throws IllegalArgumentException if the text is none
   */
  public static Move parse(String saved, Spelling spelling) {
    for (Move.Slip slip : Move.Slip.values()) {
      if (of(slip).equals(saved)) {
        return slip;
      }
    }
    List<String> parts = Splitter.on(' ').splitToList(saved);
    if (parts.get(0).equals(HINT) && (parts.size() == 2 || parts.size() == 3)) {
      return new Move.Hint(
          Integer.parseInt(parts.get(1)), parts.stream().skip(2).findFirst().map(spelling::known));
    }
    if (saved.matches("[1-9]\\d?")) {
      return new Move.Pick(Integer.parseInt(saved));
    }
    return saved.equals(END) ? new Move.EndFinal() : new Move.Guess(spelling.known(saved));
  }
}
