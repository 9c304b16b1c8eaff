package arcade.lingo.internal.rules;

import java.util.Optional;

/**
 * Why a seat of the show lost control.
 *
 * @param slip the slip, where that is the cause
 */
public record Handover(int seat, Cause cause, Optional<Move.Slip> slip) {
  /** What passes control. */
  public enum Cause {
    SLIP,
    FIFTH_ROW,
    RED_BALL,
    LINGO
  }
}
