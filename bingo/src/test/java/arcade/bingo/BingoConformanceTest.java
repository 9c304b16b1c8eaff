package arcade.bingo;

import arcade.bingo.internal.cards.Item;
import arcade.bingo.internal.classic.ClassicState;
import arcade.bingo.internal.deal.BingoDeal;
import arcade.bingo.internal.marking.view.RaceView;
import arcade.bingo.internal.night.rules.Calls;
import arcade.bingo.internal.night.view.NightView;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.testing.GameConformance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.FileUtils;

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
            Map.of("cards", "0", "caller", "draw", "pattern", "corners,blackout"),
            Map.of(
                "mark",
                "true",
                "balls",
                "90",
                "hand",
                "4",
                "pattern",
                "line",
                "players",
                "cpu:easy,Ann,cpu:expert"),
            Map.of("mark", "true", "items", "times-tables"),
            Map.of("items", file("own-list.txt"), "size", "3", "cards", "3", "caller", "draw"),
            Map.of("programme", file("short-programme.conf"), "caller", "draw"),
            Map.of("card-file", file("two-cards.csv"), "caller", "draw")));
  }

  @Override
  protected String anyLine(State<?> state, Random random) {
    return switch (random.nextInt(20)) {
      case 0 -> random.nextBoolean() ? ":next" : "bingo";
      case 1 -> ":cards " + random.nextInt(40);
      case 2, 3 -> ":check " + random.nextInt(31);
      case 4, 5, 6, 7, 8, 9, 10 -> "";
      default -> Integer.toString(random.nextInt(77));
    };
  }

  @Override
  protected List<String> questions() {
    return List.of(":calls", ":winners");
  }

  /**
   * The ball that Enter would draw, as it would be called; and the answer to the latest clue, in
   * the forms that an answer takes.
   */
  @Override
  protected List<String> secrets(Record deal, State<?> state) {
    if (!(state.status() instanceof Status.Turn)) {
      return List.of();
    }
    if (state instanceof ClassicState) {
      return List.of(); // Its host calls the balls, so it has no secret.
    }
    BingoDeal dealt = (BingoDeal) deal;
    Calls calls =
        state.view() instanceof RaceView race
            ? race.position().calls()
            : ((NightView) state.view()).position().calls();
    List<String> secrets = new ArrayList<>();
    if (calls.count() < dealt.draws().size()) {
      Item next = dealt.cage().item(dealt.draws().get(calls.count()));
      secrets.add(next.hasClue() ? next.clue() : "Last five: " + next.clue());
      secrets.add(dealt.draws().toString());
    }
    if (calls.count() > 0 && dealt.items() != null) {
      Item latest = dealt.cage().item(calls.ball(calls.count()));
      secrets.addAll(List.of(latest.answered(), latest.answered().replace('→', '=')));
    }
    return secrets;
  }

  private static String file(String name) {
    return FileUtils.toFile(BingoConformanceTest.class.getResource(name)).getPath();
  }
}
