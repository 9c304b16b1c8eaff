package arcade.spi;

import java.util.Optional;

/** What a piece of typed text means. */
public sealed interface Input {
  /**
   * Changes the game, and is saved.
   *
   * @param notation what {@link State#apply} takes; replay shows it
   */
  record Move(String notation) implements Input {}

  /**
   * Answers a question and changes nothing.
   *
   * @param picture what a terminal shows instead of the text, and in place of the position
   */
  record Reply(Text text, Optional<View> picture) implements Input {
    /** A reply in words alone. */
    public Reply(Text text) {
      this(text, Optional.empty());
    }
  }

  /** Says, in one line, why the input was not taken. */
  record Refusal(String reason) implements Input {}

  /**
   * Leaves the game unfinished, as {@code :quit} does.
   *
   * @param mayBeSlip whether a terminal should ask first
   */
  record Quit(boolean mayBeSlip) implements Input {
    /** Leaves at once. */
    public Quit() {
      this(false);
    }
  }
}
