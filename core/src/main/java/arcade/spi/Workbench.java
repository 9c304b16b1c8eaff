package arcade.spi;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** What the host hands a {@link Tool}. */
public interface Workbench {
  /** The tool's own options and its game's settings. */
  Settings settings();

  /** Chance from the seed in force. */
  Chance chance();

  /** Prints a result on standard output. */
  void print(Text text);

  /** Shows a progress bar on a terminal. Any thread may report work done, up to {@code total}. */
  LongConsumer progress(long total);

  /** The game's saved games. */
  History history();

  /** The command that starts this game with these arguments, quoted for a shell. */
  String command(List<String> arguments);

  /** What the user can be asked by, if they are at the menu. */
  Optional<Dialog> dialog();

  /** Today's date, unless the user has turned saving off: what a tool keeps, it dates with this. */
  Optional<LocalDate> dateToKeep();
}
