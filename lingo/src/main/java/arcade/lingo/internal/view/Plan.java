package arcade.lingo.internal.view;

import arcade.spi.Canvas;
import java.util.List;
import java.util.Optional;

/**
 * The sizes at which a screen is drawn.
 *
 * @param gap the columns between a word's tiles
 * @param left how many boards stand left of the word
 * @param right how many stand right of it
 */
record Plan(LetterTile tile, int gap, SeatPanel.Size board, int left, int right) {
  /** The least number of columns between the word and a board. */
  static final int AISLE = 2;

  /** The plan with the largest tiles, and then the largest boards, that fits; if any does. */
  static Optional<Plan> best(WordGrid grid, int boards, Canvas room) {
    for (LetterTile tile : LetterTile.values()) {
      for (SeatPanel.Size board : SeatPanel.Size.values()) {
        for (int right : List.of(boards / 2, 0)) {
          for (int gap = 1; gap >= 0; gap--) {
            Plan plan = new Plan(tile, gap, board, boards - right, right);
            if (plan.width(grid) <= room.width() && plan.height(grid) <= room.height()) {
              return Optional.of(plan);
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  int width(WordGrid grid) {
    return grid.width(tile, gap) + sides() * (board.width() + AISLE);
  }

  int height(WordGrid grid) {
    return Math.max(grid.height(tile), left * (board.height() + 1) - 1);
  }

  int sides() {
    return Integer.signum(left) + Integer.signum(right);
  }
}
