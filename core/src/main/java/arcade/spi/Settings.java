package arcade.spi;

import java.nio.file.Path;
import java.util.Optional;

/** The settings in force for a game or one of its tools. */
public interface Settings {
  /** The setting that {@code reference.conf} declares under this name, such as "hard-mode". */
  Setting get(String name);

  /**
   * Tells the user something that is no fault, such as how a file was read. A form shows it at
   * once.
   */
  default void remark(String line) {}

  /** Offers a next step: in a form, as a row of its own; after a tool, as a choice. */
  default void offer(FollowUp next) {}

  /**
   * The data folder, for what outlasts a game. Keep to a folder of your own in it, which may not
   * exist yet.
   */
  default Optional<Path> dataFolder() {
    return Optional.empty();
  }
}
