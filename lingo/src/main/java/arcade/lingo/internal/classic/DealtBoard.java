package arcade.lingo.internal.classic;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.spi.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * What one seat is dealt.
 *
 * @param board its 25 numbers in reading order
 * @param draws its unmarked numbers, in the order that they will be drawn; the rest start marked
 */
public record DealtBoard(Entrant player, List<Integer> board, List<Integer> draws) {
  private static final int HIGHEST_NUMBER = 75;
  private static final int MARKED_AT_START = 10;
  private static final int MOST_MARKED_IN_A_LINE = 3;

  /** Checks that the draws are on the board. */
  public DealtBoard {
    requireNonNull(player);
    board = List.copyOf(board);
    draws = List.copyOf(draws);
    checkArgument(board.containsAll(draws));
  }

  /** Shuffles until the marks are legal, so that every legal pattern is equally likely. */
  public static DealtBoard deal(Entrant player, Random random) {
    List<Integer> numbers = new ArrayList<>();
    for (int number = 1; number <= HIGHEST_NUMBER; number++) {
      numbers.add(number);
    }
    Collections.shuffle(numbers, random);
    List<Integer> board = numbers.subList(0, Board.CELLS);
    List<Integer> order = new ArrayList<>(board);
    DealtBoard hand;
    do {
      Collections.shuffle(order, random);
      hand = new DealtBoard(player, board, order.subList(MARKED_AT_START, Board.CELLS));
    } while (!isLegalStart(hand.startingBoard().marks()));
    return hand;
  }

  /** The board before any number is drawn. */
  public Board startingBoard() {
    return markedExcept(board, draws);
  }

  /** A board with a mark on every number that is not still to come. */
  public static Board markedExcept(List<Integer> board, List<Integer> toCome) {
    int marks = 0;
    for (int cell = 0; cell < Board.CELLS; cell++) {
      marks |= toCome.contains(board.get(cell)) ? 0 : 1 << cell;
    }
    return Board.of(board).mark(marks);
  }

  private static boolean isLegalStart(int marks) {
    for (int line : Board.LINES) {
      if (Integer.bitCount(marks & line) > MOST_MARKED_IN_A_LINE) {
        return false;
      }
    }
    return true;
  }
}
