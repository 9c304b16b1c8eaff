package arcade.spi;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A shape, the distinct numbers in its cells, and their marks. It is immutable, and five by five
 * unless it is given another shape. A {@link BoardPainter} shows it.
 *
 * <p>Cells count from 0 in reading order. A set of cells is a <em>mask</em>: an int with bit {@code
 * n} set for cell {@code n}.
 */
public final class Board {
  /** The cells in a row or a column of the usual board. */
  public static final int SIDE = 5;

  /** The cells of the usual board. */
  public static final int CELLS = SIDE * SIDE;

  /** Its middle cell. */
  public static final int CENTRE = CELLS / 2;

  /** Stands for the number of its free centre, which is marked from the start. */
  public static final int FREE = 0;

  /** Stands for the number of a cell that has none. No pattern needs it, so it counts as marked. */
  public static final int BLANK = -1;

  /** The masks of its five rows, five columns and two main diagonals. */
  public static final List<Integer> LINES = Shape.USUAL.lines();

  private static final int HIGHEST = 1000;

  private final Shape shape;
  private final int[] numbers;
  private final int marks;

  private Board(Shape shape, int[] numbers, int marks) {
    this.shape = shape;
    this.numbers = numbers;
    this.marks = marks;
  }

  /** A board of 25 distinct numbers from 1 to 1,000 in reading order, whose centre may be free. */
  public static Board of(List<Integer> numbers) {
    return of(Shape.USUAL, numbers);
  }

  /** The same in any shape of up to 31 cells, of which any may be blank. */
  public static Board of(Shape shape, List<Integer> numbers) {
    checkArgument(shape.cells() < Integer.SIZE, "a board has at most 31 cells");
    checkArgument(numbers.size() == shape.cells(), "this board has %s cells", shape.cells());
    Set<Integer> seen = new HashSet<>();
    int marks = 0;
    for (int cell = 0; cell < numbers.size(); cell++) {
      int number = numbers.get(cell);
      boolean isFree = number == FREE && cell == CENTRE && shape.equals(Shape.USUAL);
      if (isFree || number == BLANK) {
        marks |= 1 << cell;
      } else {
        checkArgument(number >= 1 && number <= HIGHEST, "a board's numbers are 1 to 1,000");
        checkArgument(seen.add(number), "a board's numbers are distinct");
      }
    }
    return new Board(shape, Ints.toArray(numbers), marks);
  }

  /** Its rows and columns. */
  public Shape shape() {
    return shape;
  }

  /** The number in a cell, marked or not. */
  public int number(int cell) {
    return numbers[cell];
  }

  /** What is in every cell, in reading order. */
  public List<Integer> cells() {
    return List.copyOf(Ints.asList(numbers));
  }

  /** The mask of the marked cells. */
  public int marks() {
    return marks;
  }

  /** The mask of the cell that holds a number; 0 if none does. */
  public int cellOf(int number) {
    int cell = Ints.indexOf(numbers, number);
    return cell < 0 ? 0 : 1 << cell;
  }

  /** The numbers in a mask's cells, in reading order. A blank gives none. */
  public List<Integer> numbers(int mask) {
    List<Integer> chosen = new ArrayList<>();
    for (int cell = 0; cell < numbers.length; cell++) {
      if ((mask & (1 << cell)) != 0 && numbers[cell] != BLANK) {
        chosen.add(numbers[cell]);
      }
    }
    return chosen;
  }

  /** This board with a mask's cells marked too. */
  public Board mark(int mask) {
    checkArgument(mask >>> numbers.length == 0, "a mask has a bit for each cell");
    return new Board(shape, numbers, marks | mask);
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && marks == board.marks
        && shape.equals(board.shape)
        && Arrays.equals(numbers, board.numbers);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(numbers) + marks;
  }

  @Override
  public String toString() {
    return cells() + " with " + numbers(marks) + " marked";
  }
}
