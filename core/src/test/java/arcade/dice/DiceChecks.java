package arcade.dice;

import arcade.spi.State;
import arcade.testing.GameConformance;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The contract's checks, for a game of dice that may have a flaw. */
public abstract class DiceChecks extends GameConformance {
  /** The checks for a game with this flaw. */
  protected DiceChecks(Dice.Flaw flaw) {
    super(new Dice(), List.of(Map.of("clock", "5", "flaw", flaw.name().replace('_', '-'))));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    return Integer.toString(random.nextInt(7));
  }

  @Override
  protected List<String> secrets(Record deal, State<?> state, int seat) {
    return List.of(((Dice.Deal) deal).die(1 - seat));
  }

  @Override
  protected List<String> questions() {
    return List.of("peek");
  }
}
