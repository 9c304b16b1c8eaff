package arcade.spi;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Five rows of five distinct numbers, or three of three or four of four, some of them marked. It is
 * immutable.
 *
 * <p>Cells count from 0 in reading order. A set of cells is a <em>mask</em>: an int with bit {@code
 * n} set for cell {@code n}.
 */
public final class Board {
  /** The cells in a row or a column, as a rule. */
  public static final int SIDE = 5;

  /** The cells of a board. */
  public static final int CELLS = SIDE * SIDE;

  /** The middle cell. */
  public static final int CENTRE = CELLS / 2;

  /** Stands for the number of a free centre, which is marked from the start. */
  public static final int FREE = 0;

  /** The masks of the five rows, the five columns and the two main diagonals. */
  public static final List<Integer> LINES = lines(SIDE);

  private final int[] numbers;
  private final int marks;

  private Board(int[] numbers, int marks) {
    this.numbers = numbers;
    this.marks = marks;
  }

  /**
   * A board of 25, 16 or 9 distinct numbers from 1 to 1,000 in reading order; the centre of 25 may
   * be free. It can draw itself only with numbers up to 99.
   */
  public static Board of(List<Integer> numbers) {
    int count = numbers.size();
    checkArgument(count == CELLS || count == 16 || count == 9, "a board has 25 cells, 16 or 9");
    checkArgument(new HashSet<>(numbers).size() == count, "a board's numbers are distinct");
    int[] cells = new int[count];
    for (int cell = 0; cell < count; cell++) {
      cells[cell] = numbers.get(cell);
      int least = count == CELLS && cell == CENTRE ? FREE : 1;
      checkArgument(
          cells[cell] >= least && cells[cell] <= 1000, "a board's numbers are 1 to 1,000");
    }
    return new Board(cells, count == CELLS && cells[CENTRE] == FREE ? 1 << CENTRE : 0);
  }

  /** The cells in each of its rows. */
  public int side() {
    return (int) Math.sqrt(numbers.length);
  }

  /** The number in a cell, marked or not. */
  public int number(int cell) {
    return numbers[cell];
  }

  /** The mask of the marked cells. */
  public int marks() {
    return marks;
  }

  /** The mask of the cell that holds a number; 0 if none does. */
  public int cellOf(int number) {
    for (int cell = 0; cell < numbers.length; cell++) {
      if (numbers[cell] == number) {
        return 1 << cell;
      }
    }
    return 0;
  }

  /** The numbers in a mask's cells, in reading order. */
  public List<Integer> numbers(int mask) {
    List<Integer> chosen = new ArrayList<>();
    for (int cell = 0; cell < numbers.length; cell++) {
      if (has(mask, cell)) {
        chosen.add(numbers[cell]);
      }
    }
    return chosen;
  }

  /** This board with a mask's cells marked too. */
  public Board mark(int mask) {
    checkArgument(mask >>> CELLS == 0, "a mask has 25 bits");
    return new Board(numbers, marks | mask);
  }

  /** Those of the masks whose cells are all marked. */
  public List<Integer> complete(List<Integer> masks) {
    List<Integer> complete = new ArrayList<>();
    for (int mask : masks) {
      if ((marks & mask) == mask) {
        complete.add(mask);
      }
    }
    return complete;
  }

  /** The board in plain output: five lines of 20 characters, with {@code XX} for a mark. */
  public Text plain() {
    return draw(0, 0, 4);
  }

  /**
   * The board in words: each row, and then the lines that are nearest to complete.
   *
   * @param names what each number is called
   */
  public Text spoken(IntFunction<String> names) {
    List<Integer> lines = lines(side());
    Text text = Text.EMPTY;
    for (int row = 0; row < side(); row++) {
      text =
          text.above(
              Messages.message(
                  "board.row",
                  row + 1,
                  numbers(lines.get(row)).stream()
                      .map(
                          number ->
                              Messages.message(
                                  (marks & cellOf(number)) == 0 ? "board.open" : "board.marked",
                                  names.apply(number)))
                      .collect(joining(", "))));
    }
    int fewest =
        lines.stream()
            .mapToInt(line -> Integer.bitCount(line & ~marks))
            .filter(open -> open > 0)
            .min()
            .orElse(-1);
    for (int line = 0; line < lines.size(); line++) {
      List<Integer> open = numbers(lines.get(line) & ~marks);
      text =
          open.size() != fewest
              ? text
              : text.above(
                  Messages.message(
                      "board.nearest",
                      line / side(),
                      line % side() + 1,
                      open.stream().map(names::apply).collect(joining(", "))));
    }
    return text;
  }

  /**
   * The board on a terminal, where the newest marks show as {@code >42<} and the cells of complete
   * patterns as {@code ##}.
   *
   * @param newest the mask of the newest marks
   * @param patterns the masks that stand out once they are complete
   * @param narrow 15 columns wide instead of 20, so that four boards fit side by side
   */
  public Text screen(int newest, List<Integer> patterns, boolean narrow) {
    return draw(newest, completeCells(patterns), narrow ? 3 : 4);
  }

  /**
   * The board as tiles that all keep their numbers, five by five with no gap.
   *
   * @param newest the mask of the newest marks
   * @param patterns the masks that stand out once they are complete
   */
  public Text tiles(Tile size, int newest, List<Integer> patterns) {
    int complete = completeCells(patterns);
    List<Text> tiles = new ArrayList<>();
    for (int cell = 0; cell < numbers.length; cell++) {
      String label = numbers[cell] == FREE ? "" : Integer.toString(numbers[cell]);
      tiles.add(size.draw(style(cell, newest, complete), label, 2));
    }
    return Text.stack(Lists.transform(Lists.partition(tiles, side()), row -> Layout.row(0, row)));
  }

  private int completeCells(List<Integer> patterns) {
    int cells = 0;
    for (int mask : complete(patterns)) {
      cells |= mask;
    }
    return cells;
  }

  private Style style(int cell, int newest, int complete) {
    if (has(newest, cell)) {
      return Style.NEWEST;
    }
    if (has(complete, cell)) {
      return Style.COMPLETE;
    }
    return has(marks, cell) ? Style.MARKED : Style.PLAIN;
  }

  private Text draw(int newest, int complete, int cellWidth) {
    List<Text.Span> cells = new ArrayList<>();
    for (int cell = 0; cell < numbers.length; cell++) {
      Text.Span wide = span(cell, newest, complete);
      cells.add(new Text.Span(wide.style(), wide.characters().substring(0, cellWidth)));
    }
    return new Text(Lists.partition(cells, side()));
  }

  private Text.Span span(int cell, int newest, int complete) {
    String number = (numbers[cell] < 10 ? " " : "") + numbers[cell];
    Style style = style(cell, newest, complete);
    return new Text.Span(
        style,
        switch (style) {
          case NEWEST -> ">" + number + "<";
          case COMPLETE -> " ## ";
          case MARKED -> " XX ";
          default -> " " + number + " ";
        });
  }

  private static boolean has(int mask, int cell) {
    return (mask & (1 << cell)) != 0;
  }

  /**
   * The masks of the rows, the columns and the two main diagonals of a board with so many cells to
   * a row.
   */
  public static List<Integer> lines(int side) {
    List<Integer> lines = new ArrayList<>();
    for (int row = 0; row < side; row++) {
      lines.add(line(row * side, 1, side));
    }
    for (int column = 0; column < side; column++) {
      lines.add(line(column, side, side));
    }
    lines.add(line(0, side + 1, side));
    lines.add(line(side - 1, side - 1, side));
    return List.copyOf(lines);
  }

  private static int line(int first, int step, int side) {
    int mask = 0;
    for (int i = 0; i < side; i++) {
      mask |= 1 << (first + i * step);
    }
    return mask;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && marks == board.marks
        && Arrays.equals(numbers, board.numbers);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(numbers) + marks;
  }

  @Override
  public String toString() {
    return plain().toString();
  }
}
