package arcade.lingo.internal.screen;

import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * One seat's board, under its name and above its score.
 *
 * @param newest the mask of the cells that were marked last
 * @param footnote what goes below it if there is room
 */
public record SeatPanel(
    String name, boolean toMove, Board board, int newest, String score, Text footnote) {
  /** The sizes of a board, largest first. */
  enum Size {
    MEDIUM(Tile.MEDIUM),
    SMALL(Tile.SMALL),
    BOXED(Tile.BOXED),
    WIDE(Tile.LINE),
    NARROW(Tile.LINE);

    private final Tile tile;

    Size(Tile tile) {
      this.tile = tile;
    }

    int width() {
      return this == NARROW ? 16 : Board.SIDE * tile.width(2);
    }

    /** With the lines of the name and the score. */
    int height() {
      return Board.SIDE * tile.height() + 2;
    }
  }

  Text draw(Size size, int height) {
    Text cells =
        size.tile == Tile.LINE
            ? board.screen(newest, Board.LINES, size == Size.NARROW)
            : board.tiles(size.tile, newest, Board.LINES);
    Text title = toMove ? Text.of(Style.HEADING, "> " + name) : Text.of(name);
    List<Text> parts =
        new ArrayList<>(
            List.of(
                Layout.cut(title, size.width()), cells, Layout.cut(Text.of(score), size.width())));
    if (footnote.height() > 0
        && new Canvas(size.width(), height - size.height() - 1).fits(footnote)) {
      parts.add(Text.BLANK.above(footnote));
    }
    return Layout.centred(Layout.column(parts), size.width(), 0);
  }
}
