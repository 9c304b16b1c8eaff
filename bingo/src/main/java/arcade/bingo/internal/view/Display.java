package arcade.bingo.internal.view;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Claim;
import arcade.bingo.internal.rules.Position;
import arcade.spi.Canvas;
import arcade.spi.Scene;
import arcade.spi.Text;
import arcade.spi.Tile;
import java.util.List;

/** How a kind of ball is shown. */
sealed interface Display permits NumberDisplay, ItemDisplay {
  static Display of(Balls balls) {
    return balls instanceof Balls.Items ? new ItemDisplay() : new NumberDisplay();
  }

  /** The position in plain output. */
  Text plain(BingoView view);

  /** The position on a terminal. */
  Text screen(BingoView view, Canvas canvas);

  /** The suspense before a ball that the arcade draws. */
  List<Scene> drawing(BingoView before, int ball);

  /** One card in plain output. */
  Text plainCard(Position position, int index);

  /** Checked cards with every cell legible, and the marks and the pattern standing out. */
  Text checkedCards(Position position, List<Claim> claims, Tile size, int width);

  /** What parts one ball from the next in a list, where items need a mark such as a comma. */
  String between(String mark);
}
