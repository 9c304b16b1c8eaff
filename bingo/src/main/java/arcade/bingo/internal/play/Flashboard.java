package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardSet;
import arcade.spi.Banner;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** Shows every ball, with the called ones marked, for a hall of cards or none. */
final class Flashboard {
  private static final List<Tile> SIZES = List.of(Tile.MEDIUM, Tile.SMALL, Tile.BOXED, Tile.LINE);

  /** The lines that are kept for the ball before the flashboard may grow. */
  private static final int LEAST_BALL_HEIGHT = 14;

  private static final int FACTS_WIDTH = 32;

  private Flashboard() {}

  static Text plain(CallerView view) {
    return balls(view, Tile.LINE).above(facts(view)).above(Text.BLANK);
  }

  /** The ball and the facts above the flashboard. The facts go first, and then the flashboard. */
  static Text screen(CallerView view, String ball, Canvas canvas) {
    Tile size = Tile.LINE;
    int perRow = view.set().balls().count() / Board.SIDE;
    for (Tile larger : Lists.reverse(SIZES)) {
      if (perRow * larger.width(2) + larger.width(1) <= canvas.width()
          && Board.SIDE * larger.height() + LEAST_BALL_HEIGHT <= canvas.height()) {
        size = larger;
      }
    }
    Text board = balls(view, size);
    Canvas above = canvas.less(0, board.height() + 1);
    Text whole = Layout.column(List.of(call(view, ball, above), Text.BLANK, board));
    return canvas.fits(whole) ? whole : call(view, ball, canvas);
  }

  /** A ball as large as fits, beside the facts and the pattern if there is room for them. */
  static Text call(CallerView view, String ball, Canvas room) {
    Text facts = Layout.cut(Text.of(facts(view)), FACTS_WIDTH);
    Text pattern = PatternPicture.of(view.stage(), room.less(0, facts.height()));
    Text side =
        room.firstFitting(
            List.of(facts.above(pattern), Layout.row(2, List.of(facts, pattern)), facts),
            text -> Layout.centred(text, FACTS_WIDTH, 0));
    Canvas beside = room.less(side.width() + 3, 0);
    if (beside.width() < FACTS_WIDTH / 2 || !room.fits(side)) {
      return large(view, ball, room);
    }
    return Layout.row(3, List.of(large(view, ball, beside), side));
  }

  /** Every ball gets the box of the widest, so that neither its size nor the layout ever jumps. */
  private static Text large(CallerView view, String ball, Canvas room) {
    Text widest = Banner.of(Style.HEADING, view.set().balls().areLettered() ? "O 75" : "25", room);
    Canvas box = new Canvas(widest.width(), widest.height());
    String spaced = ball.replaceFirst("(?<=[A-Z])", " ");
    return Layout.centred(Banner.of(Style.HEADING, spaced, box), box.width(), box.height());
  }

  private static String facts(CallerView view) {
    CardSet set = view.set();
    String cards =
        set.cards().isEmpty() ? "" : "\n" + set.origin() + "\nCards in play: " + set.cards().size();
    return view.countLine()
        + "\n"
        + view.lastFiveLine()
        + "\n"
        + view.patternLine()
        + (view.showsCards() && set.kind() == CardSet.Kind.CLASSIC ? "" : cards);
  }

  private static Text balls(CallerView view, Tile size) {
    Balls balls = view.set().balls();
    List<Text> rows = new ArrayList<>();
    for (int fifth = 0; fifth < Board.SIDE; fifth++) {
      List<Text> row = new ArrayList<>();
      if (balls.areLettered()) {
        row.add(size.draw(Style.HEADING, Balls.LETTERS.substring(fifth, fifth + 1), 1));
      }
      for (int ball : balls.fifth(fifth)) {
        Style called = view.calls().isNewest(ball) ? Style.NEWEST : Style.COMPLETE;
        row.add(
            size.draw(view.calls().has(ball) ? called : Style.MUTED, Integer.toString(ball), 2));
      }
      rows.add(Layout.row(0, row));
    }
    return Text.stack(rows);
  }
}
