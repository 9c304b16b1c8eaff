package example;

import arcade.testing.GameConformance;
import java.util.List;
import java.util.Map;

/** Holds the game to the arcade's contract. */
final class TicTacToeTest extends GameConformance {
  TicTacToeTest() {
    super(new TicTacToe(), List.of(Map.of(), Map.of("computer", "true")));
  }
}
