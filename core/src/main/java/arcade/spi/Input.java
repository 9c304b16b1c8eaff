package arcade.spi;

/** What a piece of typed text means. */
public sealed interface Input {
  /**
   * Changes the game, and is saved.
   *
   * @param notation what {@link State#apply} takes; replay shows it
   */
  record Move(String notation) implements Input {}

  /** Answers a question and changes nothing. */
  record Reply(Text text) implements Input {}

  /** Says, in one line, why the input was not taken. */
  record Refusal(String reason) implements Input {}

  /** Leaves the game unfinished, as {@code :quit} does. */
  record Quit() implements Input {}
}
