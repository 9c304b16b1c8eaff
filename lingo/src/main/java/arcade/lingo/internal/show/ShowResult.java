package arcade.lingo.internal.show;

import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.view.Lines;
import arcade.lingo.internal.view.Result;
import arcade.lingo.internal.view.SharedResult;
import arcade.spi.Standing;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.List;
import java.util.Map;

/** How a show ended. */
record ShowResult(Position end) implements Result {
  @Override
  public Text lines() {
    Text verdict = Text.of(Style.HEADING, headline());
    boolean byPoints = end.leaders().equals(end.topScorers());
    return byPoints ? verdict : figures("result.solved", end::solved).above(verdict);
  }

  @Override
  public Text news() {
    return Text.of(Lines.score(end)).above(lines());
  }

  @Override
  public List<Standing> standings() {
    return end.everyone().stream()
        .map(seat -> standing(seat, List.of(), Map.of("points", end.score(seat))))
        .toList();
  }

  @Override
  public Text shared(SharedResult sharing) {
    return Text.of(sharing.title("share.show", false) + ". " + Lines.score(end));
  }
}
