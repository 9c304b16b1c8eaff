package arcade.internal.frontend.live;

import arcade.internal.frontend.Palette;
import arcade.internal.terminal.Terminal;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** Brings a terminal up to date in one write. Nothing is cleared first, so nothing flickers. */
final class Painter {
  /** Asks the terminal to hold back the update until it is whole, and hides the cursor. */
  private static final String BEGIN = "\033[?2026h\033[?25l";

  private static final String END = "\033[?2026l";

  private static final String WRAP = "\033[?7h";
  private static final String NO_WRAP = "\033[?7l";

  private final Terminal terminal;
  private final Palette palette;
  private List<String> shown = List.of();

  Painter(Terminal terminal, Palette palette) {
    this.terminal = terminal;
    this.palette = palette;
  }

  /** Makes the next painting write every line. */
  void forget() {
    shown = List.of();
  }

  void paint(Frame screen, int width) {
    StringBuilder update = new StringBuilder(BEGIN);
    List<String> lines = new ArrayList<>();
    int wrappedUntil = 0;
    for (List<Text.Span> spans : screen.lines().lines()) {
      String line = palette.paint(spans);
      int row = lines.size();
      lines.add(line);
      int columns = new Text(List.of(spans)).width();
      if (row >= wrappedUntil && (row >= shown.size() || !line.equals(shown.get(row)))) {
        // Erasing after a full line would take its last character too.
        String erased = line + (columns > 0 && columns % width == 0 ? "" : "\033[K");
        update.append(moveTo(row, 0)).append(columns > width ? WRAP + erased + NO_WRAP : erased);
      }
      if (row < wrappedUntil) {
        lines.set(row, WRAP); // Unlike any line, so that whatever comes next is written.
      } else {
        wrappedUntil = row + 1 + (columns - 1) / width;
      }
    }
    update.append(moveTo(screen.row(), Math.max(0, screen.column())));
    terminal.paint(update.append(screen.column() >= 0 ? "\033[?25h" : "").append(END).toString());
    shown = lines;
  }

  private static String moveTo(int row, int column) {
    return "\033[" + (row + 1) + ";" + (column + 1) + "H";
  }
}
