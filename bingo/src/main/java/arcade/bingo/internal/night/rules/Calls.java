package arcade.bingo.internal.night.rules;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.spi.Board;
import com.google.common.collect.ImmutableList;
import java.util.List;

/** The balls called so far, in order. A call counts for every ball that has its clue. */
public final class Calls {
  /** No call yet, where no two balls have one clue. */
  public static final Calls NONE = none(List.of());

  private final List<List<Integer>> sameClue;
  private final List<Integer> balls;

  /** For each ball, the first call that counted for it, from 1; 0 until then. */
  private final int[] callOf = new int[Balls.MOST + 1];

  private Calls(List<List<Integer>> sameClue, List<Integer> balls) {
    this.sameClue = sameClue;
    this.balls = balls;
    for (int call = balls.size(); call > 0; call--) {
      for (int ball : answers(call)) {
        callOf[ball] = call;
      }
    }
  }

  /** No call yet, where the balls of each of these groups have one clue. */
  public static Calls none(List<List<Integer>> sameClue) {
    return new Calls(sameClue, List.of());
  }

  /** How many there are. */
  public int count() {
    return balls.size();
  }

  /** The ball of a call, counted from 1. */
  public int ball(int call) {
    return balls.get(call - 1);
  }

  /** The balls that a call counts for. */
  public List<Integer> answers(int call) {
    return withItsClue(ball(call));
  }

  /** A ball, and any others that have its clue. */
  public List<Integer> withItsClue(int ball) {
    for (List<Integer> group : sameClue) {
      if (group.contains(ball)) {
        return group;
      }
    }
    return List.of(ball);
  }

  /** Whether some call has counted for a ball. */
  public boolean has(int ball) {
    return callOf[ball] > 0;
  }

  /** The call that brought this very ball out; 0 while it is in the cage. */
  public int bringing(int ball) {
    return balls.indexOf(ball) + 1;
  }

  Calls and(int ball) {
    return new Calls(sameClue, ImmutableList.<Integer>builder().addAll(balls).add(ball).build());
  }

  Calls without(int ball) {
    return new Calls(sameClue, balls.stream().filter(other -> other != ball).toList());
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

  /** The call that counted for the last of some balls. */
  int last(List<Integer> some) {
    return some.stream().mapToInt(ball -> callOf[ball]).max().orElse(0);
  }
}
