package arcade.spi;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/**
 * Inputs that a live screen gives without typing. The arrows point at a cell and Space enters it,
 * so Escape pauses instead. The {@link Canvas} says which cell is pointed at.
 *
 * @param cells what each cell enters, in reading order; an empty one is passed over
 * @param onTab what Tab enters, after any half-typed input and a line feed
 */
public record Keypad(int columns, List<String> cells, String onTab) {
  /** Checks that it has whole rows, and something to point at. */
  public Keypad {
    cells = List.copyOf(cells);
    checkArgument(columns > 0 && cells.size() % columns == 0 && !String.join("", cells).isEmpty());
  }
}
