package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Shows the cards themselves, for a game of up to four. */
final class CardsPicture {
  /** The lines that are kept for the ball before the cards may grow. */
  private static final int LEAST_BALL_HEIGHT = 8;

  private CardsPicture() {}

  static Text plain(CallerView view) {
    List<Text> blocks = new ArrayList<>();
    for (int index = 0; index < view.set().cards().size(); index++) {
      blocks.add(plainCard(view, index).above(Text.BLANK));
    }
    boolean usual =
        view.stages().size() == 1 && view.stage().name().equals(WinningPattern.LINE.name());
    return usual || view.isOver()
        ? Text.stack(blocks)
        : Text.stack(blocks).above(view.patternLine());
  }

  static Text plainCard(CallerView view, int index) {
    return Text.of(view.set().heading(index))
        .above(
            view.set().balls().areItems()
                ? CheckPicture.items(view, index, 0, Canvas.USUAL.width())
                : view.board(index).plain());
  }

  /** The cards as large as fits, under the ball if there is room for it. */
  static Text screen(CallerView view, String ball, Canvas canvas) {
    Text cards =
        canvas
            .less(0, LEAST_BALL_HEIGHT)
            .firstFitting(List.of(Tile.values()), size -> cards(view, size, canvas));
    Text call = Flashboard.call(view, ball, canvas.less(0, cards.height() + 1));
    Text whole = Layout.column(List.of(call, Text.BLANK, cards));
    return canvas.fits(whole) ? whole : cards;
  }

  private static Text cards(CallerView view, Tile size, Canvas canvas) {
    int count = view.set().cards().size();
    boolean narrow = count * (Board.SIDE * size.width(2) + 1) > canvas.width();
    List<Text> cards = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      Board board = view.board(index);
      int calls = view.calls().count();
      int newest = calls == 0 ? 0 : board.cellOf(view.calls().balls().get(calls - 1));
      Text cells =
          size == Tile.LINE
              ? board.screen(newest, view.stage().masks(), narrow)
              : board.tiles(size, newest, view.stage().masks());
      Text name = Layout.cut(Text.of(Style.HEADING, view.set().holder(index)), cells.width());
      Text letters = view.set().balls().areLettered() ? letters(cells.width()) : Text.EMPTY;
      cards.add(Layout.column(List.of(name, letters, cells)));
    }
    int spare = canvas.width() - count * cards.get(0).width();
    return Layout.row(Math.max(1, Math.min(6, spare / count)), cards);
  }

  /** B-I-N-G-O, over a card of this width. */
  static Text letters(int width) {
    StringBuilder line = new StringBuilder();
    for (String letter : Splitter.fixedLength(1).split(Balls.LETTERS)) {
      line.append(StringUtils.center(" " + letter, width / Board.SIDE));
    }
    return Text.of(Style.HEADING, line.toString());
  }
}
