package arcade.bingo;

import arcade.bingo.internal.rules.BingoDeal;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.testing.GameConformance;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Holds Bingo to the arcade's contract. */
final class BingoConformanceTest extends GameConformance {
  BingoConformanceTest() {
    super(
        new BingoPlugin(),
        List.of(
            Map.of(),
            Map.of("balls", "75", "players", "Ann,Bob,Cy,Di", "pattern", "line,x"),
            Map.of(
                "balls",
                "75",
                "cards",
                "30",
                "caller",
                "draw",
                "claims",
                "true",
                "pattern",
                "line,frame"),
            Map.of(
                "items",
                "times-tables",
                "cards",
                "2-9,12-12",
                "every",
                "5",
                "claims",
                "true",
                "pattern",
                "stamp/line,any-t"),
            Map.of("cards", "0", "caller", "draw", "pattern", "corners,blackout")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    return switch (random.nextInt(20)) {
      case 0 -> ":next";
      case 1 -> ":cards " + random.nextInt(40);
      case 2, 3 -> ":check " + random.nextInt(31);
      case 4, 5, 6, 7, 8, 9, 10 -> "";
      default -> Integer.toString(random.nextInt(77));
    };
  }

  /** The ball that Enter would draw, as the screen would name it. */
  @Override
  protected List<String> secrets(Record deal, State<?> state) {
    return state.status() instanceof Status.Turn && state.read("") instanceof Input.Move next
        ? List.of("Last five: " + next.notation(), ((BingoDeal) deal).draws().toString())
        : List.of();
  }
}
