package arcade.bingo.internal.view;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.Position;
import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Shows the cards themselves, for a game of up to four. */
final class CardsPicture {
  /** The lines that are kept for the ball before the cards may grow. */
  private static final int LEAST_BALL_HEIGHT = 8;

  private CardsPicture() {}

  static Text plain(Position position) {
    List<Text> blocks = new ArrayList<>();
    for (int index = 0; index < position.set().cards().size(); index++) {
      blocks.add(plainCard(position, index).above(Text.BLANK));
    }
    boolean usual =
        position.stages().size() == 1
            && position.pattern().name().equals(WinningPattern.LINE.name());
    return usual || position.isOver()
        ? Text.stack(blocks)
        : Text.stack(blocks).above(Lines.pattern(position, position.stage()));
  }

  static Text plainCard(Position position, int index) {
    return Text.of(
            message(
                position.balls().shape(),
                position.set().isNamed(index) ? "card.named" : "card",
                Lines.holder(position.set(), index)))
        .above(Display.of(position.balls()).plainCard(position, index));
  }

  /** The cards as large as fits, under the ball if there is room for it. */
  static Text screen(BingoView view, String ball, Canvas canvas) {
    Text cards =
        canvas
            .less(0, LEAST_BALL_HEIGHT)
            .firstFitting(List.of(Tile.values()), size -> cards(view.position(), size, canvas));
    Text call = Flashboard.call(view, ball, canvas.less(0, cards.height() + 1));
    Text whole = Layout.column(List.of(call, Text.BLANK, cards));
    return canvas.fits(whole) ? whole : cards;
  }

  private static Text cards(Position position, Tile size, Canvas canvas) {
    int count = position.set().cards().size();
    int columns = position.balls().shape().columns();
    int abreast = columns > Board.SIDE ? Math.min(count, 2) : count;
    boolean narrow = abreast * (columns * size.width(2) + 1) > canvas.width();
    List<Text> cards = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      Board board = position.board(index);
      int calls = position.calls().count();
      int newest = calls == 0 ? 0 : board.cellOf(position.calls().ball(calls));
      BoardPainter painter = new BoardPainter(board, newest, position.pattern().masks());
      Text cells = size == Tile.LINE ? painter.figures(narrow) : painter.tiles(size);
      cards.add(titled(position, index, cells));
    }
    int gap = Math.max(1, Math.min(6, canvas.width() / abreast - cards.get(0).width()));
    return Layout.column(
        Lists.transform(Lists.partition(cards, abreast), row -> Layout.row(gap, row)));
  }

  /** A card's cells under its holder, and under B-I-N-G-O if it has those letters. */
  static Text titled(Position position, int index, Text cells) {
    String letters =
        position.balls().letters().stream()
            .map(letter -> StringUtils.center(" " + letter, cells.width() / Board.SIDE))
            .collect(joining());
    Text name =
        Layout.cut(Text.of(Style.HEADING, Lines.holder(position.set(), index)), cells.width());
    return Layout.column(
        List.of(name, letters.isEmpty() ? Text.EMPTY : Text.of(Style.HEADING, letters), cells));
  }
}
