package arcade.spi;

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
}
