package example;

import arcade.spi.State;
import arcade.testing.GameConformance;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Holds the game to the arcade's contract. */
final class TicTacToeTest extends GameConformance {
  TicTacToeTest() {
    super(new TicTacToePlugin(), List.of(Map.of(), Map.of("computer", "true")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    return Integer.toString(1 + random.nextInt(9));
  }
}
