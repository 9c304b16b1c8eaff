package arcade.internal.terminal;

import java.time.Duration;

/** A window and its keys, and the time that passes at them. Tests put a script in its place. */
public interface Terminal {
  /** A window's columns and lines. */
  record Size(int width, int height) {}

  /**
   * Waits for a character as it was sent, or for {@code REDRAW}, {@code NONE} or {@code CLOSED}.
   */
  Key next(Duration patience);

  /** The time since it was opened, less any that the program spent suspended. */
  Duration uptime();

  /** The window's size now. */
  Size size();

  /** Writes on a screen of the arcade's own, which leaves the user's scrollback alone. */
  void paint(String escapes);

  /** Sets what is left on the user's own screen, however the program ends. */
  void leaveBehind(String text);

  /** Hands the terminal back as it was found. */
  void close();
}
