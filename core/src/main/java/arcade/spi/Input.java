package arcade.spi;

import java.util.Optional;

/** What a piece of typed text means. */
public sealed interface Input {
  /**
   * Changes the game, and is saved.
   *
   * @param notation what {@link State#apply} takes; replay shows it
   * @param doubt why it may be a slip of the mind, so that a terminal waits for a second Enter; as
   *     a rule empty
   */
  record Move(String notation, String doubt) implements Input {
    /** A move that is played at once. */
    public Move(String notation) {
      this(notation, "");
    }
  }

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
