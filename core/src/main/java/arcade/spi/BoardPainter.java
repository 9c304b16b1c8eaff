package arcade.spi;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Draws a board of numbers up to 99, or any other grid.
 *
 * @param newest the mask of the newest marks
 * @param patterns the masks that stand out once they are complete
 */
public record BoardPainter(Board board, int newest, List<Integer> patterns) {
  private static final int WIDE_CELL = 4;
  private static final int NARROW_CELL = 3;

  /**
   * A board in plain output: four characters to a cell, with {@code XX} for a mark and a dot for a
   * blank.
   */
  public static Text plain(Board board) {
    return new BoardPainter(board, 0, List.of()).figures(false);
  }

  /** Any grid, from a picture of each cell, with so many columns between the cells of a row. */
  public static Text grid(Shape shape, int gap, IntFunction<Text> cell) {
    return Text.stack(rows(shape, gap, cell));
  }

  /** The same, row by row. */
  public static List<Text> rows(Shape shape, int gap, IntFunction<Text> cell) {
    List<Text> cells = IntStream.range(0, shape.cells()).mapToObj(cell).toList();
    return Lists.partition(cells, shape.columns()).stream()
        .map(row -> Layout.row(gap, row))
        .toList();
  }

  /**
   * The board with a line for each row, where the newest marks show as {@code >42<} and the cells
   * of complete patterns as {@code ##}.
   *
   * @param narrow three columns to a cell instead of four, so that four boards fit side by side
   */
  public Text figures(boolean narrow) {
    int width = narrow ? NARROW_CELL : WIDE_CELL;
    return grid(board.shape(), 0, cell -> Text.of(style(cell), figure(cell).substring(0, width)));
  }

  /** The board as tiles that all keep their numbers. */
  public Text tiles(Tile size) {
    return tiles(size, this::style);
  }

  /** The same with any style for each cell. */
  public Text tiles(Tile size, IntFunction<Style> styles) {
    return grid(board.shape(), 0, cell -> tile(size, cell, styles.apply(cell)));
  }

  /** How a cell stands out. */
  public Style style(int cell) {
    if (board.number(cell) == Board.BLANK) {
      return Style.MUTED;
    }
    int bit = 1 << cell;
    if ((newest & bit) != 0) {
      return Style.NEWEST;
    }
    if ((board.marks() & bit) == 0) {
      return Style.PLAIN;
    }
    for (int mask : board.complete(patterns)) {
      if ((mask & bit) != 0) {
        return Style.COMPLETE;
      }
    }
    return Style.MARKED;
  }

  private Text tile(Tile size, int cell, Style style) {
    boolean needsDot = size == Tile.LINE && board.number(cell) == Board.BLANK;
    return size.draw(style, needsDot ? "." : label(cell), 2);
  }

  private String label(int cell) {
    return board.number(cell) > 0 ? Integer.toString(board.number(cell)) : "";
  }

  private String figure(int cell) {
    String number = Strings.padStart(label(cell), 2, ' ');
    return switch (style(cell)) {
      case NEWEST -> ">" + number + "<";
      case COMPLETE -> " ## ";
      case MARKED -> " XX ";
      case MUTED -> "  . ";
      default -> " " + number + " ";
    };
  }
}
