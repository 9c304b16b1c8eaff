package arcade.bingo.internal.classic;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The rules of classic Bingo. The host calls numbers from 1 to 25, each is marked on both cards,
 * and whoever first has a line wins.
 *
 * @param calls the numbers that have been called, in order
 */
public record TwoCards(List<Integer> calls) {
  /** The highest number. */
  public static final int BALLS = 25;

  /** The first player's card. */
  public static final Board FIRST =
      grid(
          """
      24  2  8  1 25
      12 16  7 17 15
       5  6 20 19 13
      14 23 22  4  3
      10 18 11 21  9
      """);

  /** The second player's card. */
  public static final Board SECOND =
      grid(
          """
      24 21 17 15  6
      10  3  8 18 20
      14  7 16 12  5
      25 23 13 19 11
      22  4  9  1  2
      """);

  /** The game before the first call. */
  public static final TwoCards START = new TwoCards(List.of());

  /** Whether a number is on the cards. */
  public static boolean isBall(int number) {
    return number >= 1 && number <= BALLS;
  }

  /** The game after one more call, of a ball that has not been called. */
  public TwoCards call(int ball) {
    checkArgument(isBall(ball) && !calls.contains(ball) && !isOver(), "%s can't be called", ball);
    List<Integer> more = new ArrayList<>(calls);
    more.add(ball);
    return new TwoCards(List.copyOf(more));
  }

  /** The card of player 0 or 1, with every call marked. */
  public Board card(int player) {
    Board card = player == 0 ? FIRST : SECOND;
    for (int ball : calls) {
      card = card.mark(card.cellOf(ball));
    }
    return card;
  }

  /** The players who have a row, a column or a diagonal. One call can make both win. */
  public List<Integer> winners() {
    return Stream.of(0, 1).filter(player -> !card(player).complete(Board.LINES).isEmpty()).toList();
  }

  /** Whether someone has won. */
  public boolean isOver() {
    return !winners().isEmpty();
  }

  private static Board grid(String rows) {
    List<Integer> numbers = new ArrayList<>();
    for (String number : rows.strip().split("\\s+", -1)) {
      numbers.add(Integer.valueOf(number));
    }
    return Board.of(numbers);
  }
}
