package arcade.spi;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows and columns of a {@link Board}, or of any other grid. Cells count from 0 in reading
 * order.
 */
public record Shape(int rows, int columns) {
  /** Five by five. */
  public static final Shape USUAL = square(5);

  /** Checks that it has a cell. */
  public Shape {
    checkArgument(rows > 0 && columns > 0, "a shape has a row and a column");
  }

  /** As many rows as columns. */
  public static Shape square(int side) {
    return new Shape(side, side);
  }

  /** How many cells it has. */
  public int cells() {
    return rows * columns;
  }

  /** Written out, since a record's own takes 20 ms to link, and every game compares shapes. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape shape && rows == shape.rows && columns == shape.columns;
  }

  @Override
  public int hashCode() {
    return 31 * rows + columns;
  }

  /**
   * The masks of a board's rows; if it is square, then of its columns and two main diagonals too.
   */
  public List<Integer> lines() {
    List<Integer> lines = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      lines.add(line(row * columns, 1));
    }
    if (rows == columns) {
      for (int column = 0; column < columns; column++) {
        lines.add(line(column, columns));
      }
      lines.add(line(0, columns + 1));
      lines.add(line(columns - 1, columns - 1));
    }
    return List.copyOf(lines);
  }

  private int line(int first, int step) {
    int mask = 0;
    for (int i = 0; i < columns; i++) {
      mask |= 1 << (first + i * step);
    }
    return mask;
  }
}
