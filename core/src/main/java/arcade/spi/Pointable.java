package arcade.spi;

/** A {@link State} whose moves the arrows, Space and Tab can enter on a live screen. */
public interface Pointable {
  /** What those keys enter now. */
  Keypad keypad();
}
