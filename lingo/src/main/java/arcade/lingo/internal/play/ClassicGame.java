package arcade.lingo.internal.play;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.spi.State;
import arcade.spi.Text;

/** The way into the classic game. */
public final class ClassicGame {
  private ClassicGame() {}

  /** The state before the first guess. */
  public static State<?> start(LingoDeal deal, Lexicon lexicon) {
    return new LingoState(deal, lexicon, Table.start(deal, lexicon.spelling()));
  }

  /** The rules in a few lines. */
  public static Text help() {
    return Text.of(
        """
        A solved word marks a number on your board: two from your fourth solved word.
        Each complete row, column or diagonal is a Lingo. The most Lingos wins.
          :hint          how many words still fit; once more for a best guess
          :pass          give up a guess
        """);
  }
}
