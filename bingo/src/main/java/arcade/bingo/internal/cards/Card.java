package arcade.bingo.internal.cards;

import arcade.spi.Board;

/** A card with the number that is printed on it. */
public record Card(int number, Board board) {
  /** The most cards in one game. */
  public static final int MOST = 10_000;
}
