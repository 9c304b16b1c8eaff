package arcade.lingo.internal.finale;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.lexicon.SecretPool;
import arcade.lingo.internal.play.DealtBoard;
import arcade.lingo.internal.play.Entrant;
import arcade.lingo.internal.play.Hopper;
import arcade.lingo.internal.play.LingoDeal;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The way into the final. */
public final class Final {
  /** Where no clock runs, the final ends after so many words. */
  static final int UNTIMED_WORDS = 10;

  /** More than anyone solves or skips in two minutes. */
  private static final int MOST_WORDS = 50;

  private Final() {}

  /** Deals the final from the words that are left, and spares so many of a short list if it can. */
  public static LingoDeal.FinalRound deal(
      Settings settings, SecretPool pool, Entrant anyone, int toSpare, Random random) {
    List<String> words =
        pool.dealRest(
            pool.left() < MOST_WORDS ? Math.max(UNTIMED_WORDS, pool.left() - toSpare) : MOST_WORDS,
            random);
    if (words.size() < UNTIMED_WORDS) {
      throw settings
          .get("final")
          .fault(
              "the final needs ten words of its own, and "
                  + words.size()
                  + " are left. Use a longer list, fewer --words or --no-final.");
    }
    return new LingoDeal.FinalRound(
        words, Hopper.forFinal(DealtBoard.deal(anyone, random), random));
  }

  /** The final as a game by itself. */
  public static State<?> alone(LingoDeal deal, Lexicon lexicon) {
    return FinalState.start(deal, lexicon, Optional.empty(), 0, deal.players().get(0).name());
  }

  /** A game that the final will follow. */
  public static State<?> after(State<?> game, LingoDeal deal, Lexicon lexicon) {
    return BeforeFinal.of(game, deal, lexicon);
  }

  /** The rules in a few lines. */
  public static Text help() {
    return Text.of(
        """
        In the final, solve all the words that you can in two minutes; :pass skips one.
        Each solved word then draws a ball for a board that is one number from a Lingo.
        """);
  }
}
