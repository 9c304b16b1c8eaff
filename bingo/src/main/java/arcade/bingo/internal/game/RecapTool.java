package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.print.ResultsSheet;
import arcade.bingo.internal.rules.Position;
import arcade.bingo.internal.view.Results;
import arcade.spi.FollowUp;
import arcade.spi.State;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.List;
import java.util.Map;

/** {@code arcade bingo recap}: the results of a saved game, and of its evening until then. */
public final class RecapTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    State<?> game = workbench.savedGame();
    Position position =
        game instanceof RaceState race
            ? race.race().position()
            : ((BingoState) game).view().position();
    new ResultsSheet(Results.of(position)).write(workbench);
    if (!workbench.settings().get("out").isPresent()) {
      for (String format : List.of("html", "csv")) {
        workbench
            .settings()
            .offer(
                new FollowUp.Run(
                    message("results.as-" + format),
                    "recap",
                    "results-sheet",
                    Map.of("format", format)));
      }
    }
  }

  @Override
  public boolean readsSavedGame() {
    return true;
  }

  /** A game alone has just named its winners. A planned evening has its sheet at the end. */
  @Override
  public boolean isOfferedAfter(State<?> end) {
    if (!(end instanceof BingoState game)) {
      return false;
    }
    Position position = game.view().position();
    return position
        .plan()
        .map(plan -> plan.ahead().isEmpty())
        .orElse(position.evening().games() > 1);
  }
}
