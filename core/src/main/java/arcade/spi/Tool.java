package arcade.spi;

import java.util.Optional;

/** A command that a game brings besides play, such as {@code lingo bench}. */
public interface Tool {
  /**
   * Does the work.
   *
   * @throws Fault if a setting, or a file that it names, is wrong
   */
  void run(Workbench workbench);

  /**
   * Tries some settings without doing the work, so that a form can check each answer.
   *
   * @throws Fault if one is wrong
   */
  default void check(Settings settings) {}

  /** Whether the command takes the id of a saved game, for {@link Workbench#savedGame}. */
  default boolean readsSavedGame() {
    return false;
  }

  /** Whether a tool that reads saved games is offered at the end of this one. */
  default boolean isOfferedAfter(State<?> end) {
    return true;
  }

  /** The setting that a bare word after the command's name gives, if it takes one. */
  default Optional<String> operand() {
    return Optional.empty();
  }
}
