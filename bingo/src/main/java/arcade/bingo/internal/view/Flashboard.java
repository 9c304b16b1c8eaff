package arcade.bingo.internal.view;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Calls;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Position;
import arcade.spi.Banner;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Shape;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;

/** Shows every ball, with the called ones marked, for a hall of cards or none. */
final class Flashboard {
  private static final List<Tile> SIZES = List.of(Tile.MEDIUM, Tile.SMALL, Tile.BOXED, Tile.LINE);

  /** The lines that are kept for the ball before the flashboard may grow. */
  private static final int LEAST_BALL_HEIGHT = 14;

  private static final int FACTS_WIDTH = 32;

  private Flashboard() {}

  static Text plain(BingoView view) {
    return balls(view.position(), Tile.LINE).above(facts(view, Lines::origin)).above(Text.BLANK);
  }

  /** The ball and the facts above the flashboard. The facts go first, and then the flashboard. */
  static Text screen(BingoView view, String ball, Canvas canvas) {
    Position position = view.position();
    Tile size = Tile.LINE;
    int perRow = position.balls().count() / Board.SIDE;
    for (Tile larger : Lists.reverse(SIZES)) {
      if (perRow * larger.width(2) + larger.width(1) <= canvas.width()
          && Board.SIDE * larger.height() + LEAST_BALL_HEIGHT <= canvas.height()) {
        size = larger;
      }
    }
    Text board = balls(position, size);
    Canvas above = canvas.less(0, board.height() + 1);
    Text whole = Layout.column(List.of(call(view, ball, above), Text.BLANK, board));
    return canvas.fits(whole) ? whole : call(view, ball, canvas);
  }

  /** A ball as large as fits, beside the facts and the pattern if there is room for them. */
  static Text call(BingoView view, String ball, Canvas room) {
    Position position = view.position();
    Text facts = Layout.wrapped(Text.of(facts(view, Lines::fingerprinted)), FACTS_WIDTH);
    Text pattern = PatternPicture.of(position.pattern(), room.less(0, facts.height()));
    Text side =
        room.firstFitting(
            List.of(facts.above(pattern), Layout.row(2, List.of(facts, pattern)), facts),
            text -> Layout.centred(text, FACTS_WIDTH, 0));
    Canvas beside = room.less(side.width() + 3, 0);
    if (beside.width() < FACTS_WIDTH / 2 || !room.fits(side)) {
      return large(position, ball, room);
    }
    return Layout.row(3, List.of(large(position, ball, beside), side));
  }

  /** Every ball gets the box of the widest, so that neither its size nor the layout ever jumps. */
  private static Text large(Position position, String ball, Canvas room) {
    Text widest =
        Banner.of(Style.HEADING, spaced(position.balls().label(position.balls().count())), room);
    Canvas box = new Canvas(widest.width(), widest.height());
    return Layout.centred(Banner.of(Style.HEADING, spaced(ball), box), box.width(), box.height());
  }

  private static String spaced(String ball) {
    return ball.replaceFirst("(?<=[A-Z])", " ");
  }

  private static String facts(BingoView view, Function<CardSet, String> origin) {
    Position position = view.position();
    CardSet set = position.set();
    String facts =
        String.join(
            "\n",
            view.progress(),
            Lines.lastFive(position),
            Lines.pattern(position, position.stage()));
    return set.cards().isEmpty() || view.earlier().isEmpty()
        ? facts
        : String.join("\n", facts, origin.apply(set), message("cards-in-play", set.cards().size()));
  }

  private static Text balls(Position position, Tile size) {
    Balls balls = position.balls();
    Shape rack = new Shape(Board.SIDE, balls.count() / Board.SIDE);
    Text letters =
        Text.stack(Lists.transform(balls.letters(), letter -> size.draw(Style.HEADING, letter, 1)));
    Text numbers =
        BoardPainter.grid(
            rack,
            0,
            cell -> size.draw(style(cell + 1, position.calls()), Integer.toString(cell + 1), 2));
    return Layout.row(0, List.of(letters, numbers));
  }

  private static Style style(int ball, Calls calls) {
    if (!calls.has(ball)) {
      return Style.MUTED;
    }
    return ball == calls.ball(calls.count()) ? Style.NEWEST : Style.COMPLETE;
  }
}
