package arcade.internal.frontend.live;

import arcade.internal.terminal.Key;
import arcade.spi.Keypad;
import com.google.common.collect.Iterables;
import java.util.Optional;

/**
 * Where the arrows have reached on a keypad.
 *
 * @param cell -1 until a key has been pressed
 */
record Pointer(Keypad keypad, int cell) {
  /** The pointer after an arrow, which wraps round at the edges; empty for any other key. */
  Optional<Pointer> moved(Key.Named key) {
    return switch (key) {
      case LEFT -> Optional.of(stepping(0, -1));
      case RIGHT -> Optional.of(stepping(0, 1));
      case UP -> Optional.of(stepping(-1, 0));
      case DOWN -> Optional.of(stepping(1, 0));
      default -> Optional.empty();
    };
  }

  /** What Space enters; empty until a cell is pointed at. */
  Optional<String> input() {
    boolean isOnACell =
        cell >= 0 && cell < keypad.cells().size() && !keypad.cells().get(cell).isEmpty();
    return isOnACell ? Optional.of(keypad.cells().get(cell)) : Optional.empty();
  }

  /** At the first cell. */
  Pointer first() {
    return new Pointer(keypad, Iterables.indexOf(keypad.cells(), input -> !"".equals(input)));
  }

  private Pointer stepping(int down, int right) {
    if (input().isEmpty()) {
      return first();
    }
    int rows = keypad.cells().size() / keypad.columns();
    Pointer next = this;
    do {
      int row = Math.floorMod(next.cell / keypad.columns() + down, rows);
      int column = Math.floorMod(next.cell % keypad.columns() + right, keypad.columns());
      next = new Pointer(keypad, row * keypad.columns() + column);
    } while (next.input().isEmpty());
    return next;
  }
}
