package arcade.bingo.internal.cards;

import arcade.spi.Board;
import arcade.spi.Chance;
import com.google.common.primitives.Ints;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Makes the cards of a named deck. People print a deck once and play it for years, so nothing here
 * may ever change: the method is written out in docs/bingo.md, and tests freeze its results.
 */
public final class Deck {
  private Deck() {}

  /** The two cards of the classic game. */
  static List<Card> classic() {
    return List.of(
        new Card(
            1,
            Board.of(
                Ints.asList(
                    24, 2, 8, 1, 25, 12, 16, 7, 17, 15, 5, 6, 20, 19, 13, 14, 23, 22, 4, 3, 10, 18,
                    11, 21, 9))),
        new Card(
            2,
            Board.of(
                Ints.asList(
                    24, 21, 17, 15, 6, 10, 3, 8, 18, 20, 14, 7, 16, 12, 5, 25, 23, 13, 19, 11, 22,
                    4, 9, 1, 2))));
  }

  /**
   * Cards 1 to {@code count}, all different. They come from one stream, so more never alter fewer.
   */
  public static List<Card> cards(String name, Balls balls, int count) {
    Random random =
        Chance.of(Normalizer.normalize(name, Normalizer.Form.NFC)).stream(
            "deck of " + (balls.areItems() ? "items" : balls.count()));
    Set<Board> seen = new HashSet<>();
    List<Card> cards = new ArrayList<>();
    while (cards.size() < count) {
      Board board =
          Board.of(balls.areLettered() ? lettered(balls, random) : anywhere(balls, random));
      if (seen.add(board)) {
        cards.add(new Card(cards.size() + 1, board));
      }
    }
    return cards;
  }

  private static List<Integer> anywhere(Balls balls, Random random) {
    if (!balls.areItems()) {
      return take(balls.all(), Board.CELLS, random);
    }
    List<Integer> cells = take(balls.all(), Board.CELLS - 1, random);
    cells.add(Board.CENTRE, Board.FREE);
    return cells;
  }

  private static List<Integer> lettered(Balls balls, Random random) {
    int[] cells = new int[Board.CELLS];
    for (int column = 0; column < Board.SIDE; column++) {
      List<Integer> numbers = take(balls.fifth(column), Board.SIDE, random);
      for (int row = 0; row < Board.SIDE; row++) {
        cells[row * Board.SIDE + column] = numbers.get(row);
      }
    }
    cells[Board.CENTRE] = Board.FREE;
    return Ints.asList(cells);
  }

  private static List<Integer> take(List<Integer> pool, int count, Random random) {
    List<Integer> taken = new ArrayList<>();
    while (taken.size() < count) {
      taken.add(pool.remove(random.nextInt(pool.size())));
    }
    return taken;
  }
}
