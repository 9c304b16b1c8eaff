package arcade.bingo.internal.cards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.spi.Board;
import arcade.spi.Chance;
import com.google.common.hash.Hashing;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;

/**
 * Makes the cards of a named deck. People print a deck once and play it for years, so nothing here
 * may ever change: the method is written out in docs/bingo.md, and tests freeze its results.
 */
public final class Deck {
  private Deck() {}

  /**
   * Cards 1 to {@code count}, all different. They come from one stream, so more never alter fewer.
   */
  public static List<Card> cards(String name, Balls balls, int count) {
    Random random =
        Chance.of(Normalizer.normalize(name, Normalizer.Form.NFC)).stream(
            "deck of " + (balls.items().isEmpty() ? balls.count() : "items"));
    Set<Board> seen = new HashSet<>();
    List<Card> cards = new ArrayList<>();
    while (cards.size() < count) {
      Board board = Board.of(balls.card(random));
      if (seen.add(board)) {
        cards.add(new Card(cards.size() + 1, board));
      }
    }
    return cards;
  }

  /** The cards of a deck that are in play. */
  public static CardSet inPlay(String name, Balls balls, CardRanges numbers, List<String> players) {
    return new CardSet(
        CardSet.Kind.DECK,
        name,
        balls,
        numbers.among(cards(name, balls, numbers.highest())),
        players);
  }

  /**
   * Six characters that tell these cards from those of another name, list or size. It never changes
   * either.
   */
  public static String fingerprint(String name, Balls balls) {
    String dealt =
        Normalizer.normalize(name, Normalizer.Form.NFC)
            + "\n"
            + balls.count()
            + "\n"
            + balls.card(new Random(0)).indexOf(Board.FREE)
            + "\n"
            + balls.side()
            + balls.items().stream().map(item -> "\n" + item.text()).collect(joining());
    return Hashing.murmur3_128()
        .hashString(dealt, UTF_8)
        .toString()
        .substring(0, 6)
        .toUpperCase(Locale.ROOT);
  }
}
