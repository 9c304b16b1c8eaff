package arcade.bingo.internal.screen;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.spi.Banner;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Scene;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The parts of a screen on which balls are called, whatever the game. */
public final class CallScreen {
  /** The columns that the facts beside a ball take. */
  public static final int FACTS_WIDTH = 32;

  /** The columns between two parts. */
  public static final int GAP = 3;

  /** The lines that are kept for the ball before the cards may grow. */
  private static final int LEAST_BALL_HEIGHT = 8;

  private static final int FLASH_MILLISECONDS = 300;

  private CallScreen() {}

  /**
   * A card as it is shown.
   *
   * @param letters those above its columns, if any
   */
  public record HeldCard(String holder, List<String> letters, BoardPainter painter) {}

  /** Up to four cards as large as fits, under a picture of the call if there is room for that. */
  public static Text cardsUnder(Function<Canvas, Text> call, List<HeldCard> held, Canvas canvas) {
    Text cards =
        canvas
            .less(0, LEAST_BALL_HEIGHT)
            .firstFitting(List.of(Tile.values()), size -> cards(held, size, canvas));
    Text whole =
        Layout.column(List.of(call.apply(canvas.less(0, cards.height() + 1)), Text.BLANK, cards));
    return canvas.fits(whole) ? whole : cards;
  }

  /** A card's cells under its holder, and under any letters. */
  public static Text titled(String holder, List<String> letters, Text cells) {
    String spread =
        letters.stream()
            .map(letter -> StringUtils.center(" " + letter, cells.width() / Board.SIDE))
            .collect(joining());
    Text name = Layout.cut(Text.of(Style.HEADING, holder), cells.width());
    return Layout.column(
        List.of(name, spread.isEmpty() ? Text.EMPTY : Text.of(Style.HEADING, spread), cells));
  }

  /** A ball as large as fits, beside some facts if there is room for them. */
  public static Text ballBeside(Text facts, String ball, String widest, Canvas room) {
    Text side = Layout.centred(facts, FACTS_WIDTH, 0);
    Canvas beside = room.less(side.width() + GAP, 0);
    if (beside.width() < FACTS_WIDTH / 2 || !room.fits(side)) {
      return ball(ball, widest, room);
    }
    return Layout.row(GAP, List.of(ball(ball, widest, beside), side));
  }

  /** Every ball gets the box of the widest, so that neither its size nor the layout ever jumps. */
  public static Text ball(String ball, String widest, Canvas room) {
    Text largest = Banner.of(Style.HEADING, spaced(widest), room);
    Canvas box = new Canvas(largest.width(), largest.height());
    return Layout.centred(Banner.of(Style.HEADING, spaced(ball), box), box.width(), box.height());
  }

  /** BINGO, flashing. */
  public static List<Scene> bingo() {
    return Stream.of(Style.COMPLETE, Style.HEADING, Style.COMPLETE)
        .map(
            style ->
                Scene.of(
                    FLASH_MILLISECONDS,
                    canvas -> Banner.of(style, " " + message("banner.bingo") + " ", canvas)))
        .toList();
  }

  private static Text cards(List<HeldCard> held, Tile size, Canvas canvas) {
    int columns = held.get(0).painter().board().shape().columns();
    int abreast = columns > Board.SIDE ? Math.min(held.size(), 2) : held.size();
    boolean narrow = abreast * (columns * size.width(2) + 1) > canvas.width();
    List<Text> cards = new ArrayList<>();
    for (HeldCard card : held) {
      cards.add(
          titled(
              card.holder(),
              card.letters(),
              size == Tile.LINE ? card.painter().figures(narrow) : card.painter().tiles(size)));
    }
    int gap = Math.max(1, Math.min(6, canvas.width() / abreast - cards.get(0).width()));
    return Layout.column(
        Lists.transform(Lists.partition(cards, abreast), row -> Layout.row(gap, row)));
  }

  private static String spaced(String ball) {
    return ball.replaceFirst("(?<=[A-Z])", " ");
  }
}
