package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import arcade.spi.Shape;

/**
 * The shape of a card of items.
 *
 * @param free the words in the free centre; empty if there is none
 */
public record Face(int side, String free) {
  /** Five by five, around a free centre. */
  public static final Face USUAL = new Face(Board.SIDE, "FREE");

  /** Checks that only the largest has a free centre. */
  public Face {
    checkArgument(side == Board.SIDE || (side >= 3 && side < Board.SIDE && free.isEmpty()));
  }

  /** Its rows and columns. */
  public Shape shape() {
    return Shape.square(side);
  }

  /** Whether the centre is free. */
  public boolean hasFreeCentre() {
    return !free.isEmpty();
  }

  /** The items on a card. */
  public int items() {
    return side * side - (hasFreeCentre() ? 1 : 0);
  }
}
