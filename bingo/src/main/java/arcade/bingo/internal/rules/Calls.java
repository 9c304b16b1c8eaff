package arcade.bingo.internal.rules;

import arcade.spi.Board;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** The balls called so far, in order. */
public final class Calls {
  /** No call yet. */
  public static final Calls NONE = new Calls(List.of());

  private final List<Integer> balls;

  /** For each ball, the call that brought it, from 1; 0 until then. */
  private final int[] callOf = new int[Balls.MOST + 1];

  private Calls(List<Integer> balls) {
    this.balls = balls;
    for (int i = 0; i < balls.size(); i++) {
      callOf[balls.get(i)] = i + 1;
    }
  }

  /** How many there are. */
  public int count() {
    return balls.size();
  }

  /** The ball of a call, counted from 1. */
  public int ball(int call) {
    return balls.get(call - 1);
  }

  /** Whether a ball has been called. */
  public boolean has(int ball) {
    return callOf[ball] > 0;
  }

  Calls and(int ball) {
    return new Calls(ImmutableList.<Integer>builder().addAll(balls).add(ball).build());
  }

  /** A card's board with these calls marked. */
  Board mark(Card card) {
    Board board = card.board();
    int marks = 0;
    for (int cell = 0; cell < board.shape().cells(); cell++) {
      int ball = board.number(cell);
      if (ball != Board.BLANK && has(ball)) {
        marks |= 1 << cell;
      }
    }
    return board.mark(marks);
  }

  /** The call that brought the last of some balls. */
  int last(List<Integer> some) {
    return some.stream().mapToInt(ball -> callOf[ball]).max().orElse(0);
  }
}
