package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;

/** The balls called so far, in order. */
final class Calls {
  static final Calls NONE = new Calls(List.of());

  private final List<Integer> balls;

  /** For each ball, the call that brought it, from 1; 0 until then. */
  private final int[] callOf = new int[Balls.MOST + 1];

  private Calls(List<Integer> balls) {
    this.balls = List.copyOf(balls);
    for (int i = 0; i < balls.size(); i++) {
      callOf[balls.get(i)] = i + 1;
    }
  }

  Calls and(int ball) {
    List<Integer> longer = new ArrayList<>(balls);
    longer.add(ball);
    return new Calls(longer);
  }

  List<Integer> balls() {
    return balls;
  }

  int count() {
    return balls.size();
  }

  boolean has(int ball) {
    return callOf[ball] > 0;
  }

  boolean isNewest(int ball) {
    return has(ball) && callOf[ball] == count();
  }

  /** A card's board with these calls marked. */
  Board mark(Card card) {
    int marks = 0;
    for (int cell = 0; cell < Board.CELLS; cell++) {
      marks |= has(card.board().number(cell)) ? 1 << cell : 0;
    }
    return card.board().mark(marks);
  }

  /** The call that completed a mask, all of whose cells are marked. */
  int completing(Card card, int mask) {
    return card.board().numbers(mask).stream().mapToInt(ball -> callOf[ball]).max().orElse(0);
  }
}
