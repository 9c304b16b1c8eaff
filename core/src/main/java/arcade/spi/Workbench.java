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

  /** Prints a remark on standard error. */
  void remark(String line);

  /** Shows a progress bar on a terminal. Any thread may report work done, up to {@code total}. */
  LongConsumer progress(long total);

  /** The last state of the saved game that the user named, or else of this game's latest. */
  State<?> savedGame();

  /** The command that starts this game with these arguments, quoted for a shell. */
  String command(List<String> arguments);

  /**
   * Whether the user is at the menu, and so will see what the tool {@linkplain Settings#offer
   * offers}.
   */
  default boolean isAtMenu() {
    return false;
  }

  /** Today's date, unless the user has turned saving off: what a tool keeps, it dates with this. */
  default Optional<LocalDate> dateToKeep() {
    return Optional.empty();
  }
}
