package arcade.lingo.internal.view;

import arcade.spi.Banner;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/**
 * One seat's board, under its name and above its score.
 *
 * @param badge a few characters that follow the name, however that is cut
 * @param newest the mask of the cells that were marked last
 * @param score the ways to say how it stands, the fullest first
 * @param footnote what goes below it if there is room
 */
public record SeatPanel(
    String name,
    String points,
    String badge,
    boolean toMove,
    Board board,
    int newest,
    List<String> score,
    Function<Canvas, Text> footnote) {
  /** The least room for a name of four letters in large type. */
  private static final Canvas LARGE_TYPE = new Canvas(28, 4);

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

  /** A footnote of a number in large type; nothing if there is no room for that. */
  public static Text figure(String number, Canvas room) {
    Text widest = Banner.of(Style.HEADING, "000", room);
    Text figure = Banner.of(Style.HEADING, number, new Canvas(room.width(), widest.height()));
    return figure.height() > 1 ? figure : Text.EMPTY;
  }

  /** Its lines on a scoreboard that has room for the points in large type. */
  Text largeLine(int width) {
    return Text.columns(
        width - 20,
        List.of(
            Text.BLANK.above(
                Layout.cut(
                    Text.of(toMove ? Style.NEWEST : Style.HEADING, (toMove ? "> " : "  ") + name),
                    width - 21)),
            Banner.of(
                toMove ? Style.MARKED : Style.HEADING,
                points,
                new Canvas(20, LARGE_TYPE.height()))));
  }

  /** Its line on a scoreboard that is so wide. */
  Text line(int width) {
    int figures = Math.max(4, points.length());
    Style style = toMove ? Style.NEWEST : Style.PLAIN;
    return Text.columns(
        width - figures,
        List.of(
            Layout.cut(Text.of(style, (toMove ? "> " : "  ") + name), width - figures - 1),
            Text.of(Style.HEADING, Strings.padStart(points, figures, ' '))));
  }

  Text draw(Size size, int height) {
    BoardPainter painter = new BoardPainter(board, newest, Board.LINES);
    Text cells =
        size.tile == Tile.LINE ? painter.figures(size == Size.NARROW) : painter.tiles(size.tile);
    Style style = toMove ? Style.HEADING : Style.PLAIN;
    Text title =
        Layout.cut(Text.of(style, (toMove ? "> " : "") + name), size.width() - badge.length())
            .plus(style, badge);
    List<Text> parts =
        new ArrayList<>(List.of(title, cells, Lines.fitting(Style.PLAIN, score, size.width())));
    int spare = height - size.height() - 1;
    if (spare >= 3 * LARGE_TYPE.height() && size.width() >= LARGE_TYPE.width()) {
      parts.add(0, largeName(size.width()));
      spare -= LARGE_TYPE.height();
    }
    Canvas below = new Canvas(size.width(), spare);
    Text note = below.height() > 0 ? footnote.apply(below) : Text.EMPTY;
    if (note.height() > 0 && below.fits(note)) {
      parts.add(Text.BLANK.above(note));
    }
    return Layout.centred(Layout.column(parts), size.width(), 0);
  }

  /** As much of the name as fits, on a coloured ground while it is the seat's turn. */
  private Text largeName(int width) {
    String start = StringUtils.left(name, (width - 1) / 6);
    return Layout.centred(
        Banner.of(
            toMove ? Style.MARKED : Style.MUTED, start, new Canvas(width, LARGE_TYPE.height())),
        0,
        LARGE_TYPE.height());
  }
}
