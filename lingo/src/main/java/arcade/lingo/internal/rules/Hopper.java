package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.spi.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A board, and its balls in the order that they will be drawn.
 *
 * @param board its 25 numbers in reading order; those that have no ball start marked
 */
public record Hopper(List<Integer> board, List<Integer> balls) {
  /** A ball that ends the draw. */
  public static final int RED = -1;

  /** A ball that stands for any number. */
  public static final int WILD = 0;

  /** Checks that each ball with a number is on the board. */
  public Hopper {
    board = List.copyOf(board);
    balls = List.copyOf(balls);
    checkArgument(!balls.isEmpty());
    for (int ball : balls) {
      checkArgument(ball == RED || ball == WILD || board.contains(ball));
    }
  }

  /** The show's hopper for a hand: its unmarked numbers, three red balls and a wild one. */
  public static Hopper forShow(DealtBoard hand, Random random) {
    List<Integer> balls = new ArrayList<>(hand.draws());
    balls.addAll(List.of(RED, RED, RED, WILD));
    Collections.shuffle(balls, random);
    return new Hopper(hand.board(), balls);
  }

  /** The final's hopper for a hand, whose board gets marks until it is one number from a Lingo. */
  public static Hopper forFinal(DealtBoard hand, Random random) {
    List<Integer> balls = new ArrayList<>(hand.draws());
    while (winningNumbers(new Hopper(hand.board(), balls).startingBoard()).isEmpty()) {
      balls.remove(0);
    }
    Collections.shuffle(balls, random);
    return new Hopper(hand.board(), balls);
  }

  /** The numbers that would each complete a line, in order. */
  public static List<Integer> winningNumbers(Board board) {
    int cells = 0;
    for (int line : Board.LINES) {
      int open = line & ~board.marks();
      cells |= Integer.bitCount(open) == 1 ? open : 0;
    }
    return board.numbers(cells).stream().sorted().toList();
  }

  /** The board before any ball is drawn. */
  public Board startingBoard() {
    return DealtBoard.markedExcept(board, balls);
  }
}
