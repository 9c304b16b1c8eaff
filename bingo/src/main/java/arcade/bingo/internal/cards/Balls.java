package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;

/** The balls in the cage. */
public enum Balls {
  /** 1 to 25, every one of them on every card. */
  TWENTY_FIVE(25),
  /** 1 to 75, fifteen to each letter of BINGO. */
  SEVENTY_FIVE(75);

  /** The columns' letters. */
  public static final String LETTERS = "BINGO";

  private final int count;

  Balls(int count) {
    this.count = count;
  }

  /** The set of 25 or of 75. */
  public static Balls of(int count) {
    checkArgument(count == 25 || count == 75, "there are 25 or 75 balls");
    return count == 25 ? TWENTY_FIVE : SEVENTY_FIVE;
  }

  /** How many there are, which is also the highest. */
  public int count() {
    return count;
  }

  /** Whether each ball has the letter of a column. */
  public boolean areLettered() {
    return this == SEVENTY_FIVE;
  }

  /** A fifth of the balls, from 0 to 4: with 75, those of one letter. */
  public List<Integer> fifth(int index) {
    int size = count / Board.SIDE;
    return all().subList(index * size, (index + 1) * size);
  }

  /** A new list of the balls, in order. */
  public List<Integer> all() {
    List<Integer> all = new ArrayList<>(count);
    for (int ball = 1; ball <= count; ball++) {
      all.add(ball);
    }
    return all;
  }

  /** A ball as it is called: B12, or 12. */
  public String label(int ball) {
    return areLettered()
        ? LETTERS.charAt((ball - 1) / (count / Board.SIDE)) + "" + ball
        : Integer.toString(ball);
  }
}
