package arcade.bingo.internal.night.view;

import arcade.bingo.internal.cards.Balls;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.commons.lang3.StringUtils;

/** Draws a card of items. */
public final class ItemCard {
  private static final int WIDEST_ITEM = 30;

  private ItemCard() {}

  /** A card with a style for each cell. Long items wrap, and then the rows stand apart. */
  public static Text of(Balls balls, Board board, IntFunction<Style> styles, int width) {
    List<Text> labels = Lists.transform(board.cells(), ball -> Text.of(Lines.cell(balls, ball)));
    int widest = labels.stream().mapToInt(Text::width).max().orElseThrow();
    int room =
        Math.max(2, Math.min(Math.min(widest, WIDEST_ITEM), width / board.shape().columns() - 3));
    List<Text> rows = new ArrayList<>();
    for (Text row :
        BoardPainter.rows(
            board.shape(), 1, cell -> cell(labels.get(cell), styles.apply(cell), room))) {
      if (widest > room && !rows.isEmpty()) {
        rows.add(Text.BLANK);
      }
      rows.add(row);
    }
    return Text.stack(rows);
  }

  private static Text cell(Text label, Style style, int room) {
    return Text.stack(
        Layout.wrapped(label, room)
            .toString()
            .lines()
            .map(line -> StringUtils.chomp(Layout.centred(Text.of(line), room, 1).toString()))
            .map(line -> Tile.LINE.draw(style, line, room))
            .toList());
  }
}
