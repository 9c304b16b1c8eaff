package arcade.bingo.internal.cards;

import arcade.spi.Shape;

/** What a 90-ball ticket is: three rows of nine cells, with five numbers in each row. */
public final class Ticket {
  /** The balls in the cage. */
  public static final int BALLS = 90;

  /** Its rows and columns. */
  public static final Shape SHAPE = new Shape(3, 9);

  /** The numbers in each row. */
  public static final int IN_A_ROW = 5;

  /** The tickets in a strip, which has every ball once. */
  public static final int IN_A_STRIP = 6;

  private Ticket() {}

  /** The column of a ball, from 0: 1 to 9, 10 to 19, and so on to 80 to 90. */
  public static int column(int ball) {
    return Math.min(ball / 10, SHAPE.columns() - 1);
  }

  /** The strip that has the ticket with a number. Both count from 1. */
  public static int strip(int number) {
    return (number - 1) / IN_A_STRIP + 1;
  }
}
