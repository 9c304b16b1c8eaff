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

  /** The last states of this game's latest saved games, at most so many, the oldest first. */
  default List<State<?>> savedGames(int most) {
    return List.of();
  }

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

  /**
   * Keeps a new list for the user, in which a tab parts each line from its clue.
   *
   * @return the name that it got, which is another if the wanted one is taken
   */
  default String keepList(String name, List<String> lines) {
    throw new UnsupportedOperationException("only the host keeps lists");
  }
}
