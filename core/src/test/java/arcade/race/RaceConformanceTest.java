package arcade.race;

import arcade.spi.State;
import arcade.testing.GameConformance;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The host keeps a game with chance and a computer player to the contract. */
final class RaceConformanceTest extends GameConformance {
  RaceConformanceTest() {
    super(new RacePlugin(), List.of(Map.of(), Map.of("computer", "true", "head-start", "true")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    return Integer.toString(random.nextInt(5));
  }
}
