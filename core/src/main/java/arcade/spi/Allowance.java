package arcade.spi;

import java.time.Duration;
import java.util.Optional;

/**
 * The time that a person has, on a terminal. The clock runs on for as long as one state after
 * another gives the same purpose, and starts afresh with a different one.
 *
 * @param purpose what the time is for, such as "guess 3"; it only tells allowances apart
 * @param move what {@link State#apply} is given when the time runs out
 * @param moveWithoutClock what is played at once where no clock runs: in plain output, and for a
 *     computer
 */
public record Allowance(
    String purpose,
    Duration time,
    String move,
    Kind kind,
    Start start,
    Optional<String> moveWithoutClock) {
  /** What the time is. */
  public enum Kind {
    /** A limit on one answer. A pause hides the position. */
    DEADLINE,
    /** The same, but a half-typed line outlasts it. */
    RACE,
    /** The time until the game moves on by itself. Typing pauses it, and a pause hides nothing. */
    PACE,
    /** A pace that takes no notice of typing, and needs nobody to start it. */
    TIMER;

    /** Whether it only moves the game on, and tests nobody. */
    public boolean isPace() {
      return this == PACE || this == TIMER;
    }

    /** Whether time passes regardless of typing. */
    public boolean runsOn() {
      return this == RACE || this == TIMER;
    }
  }

  /** When the clock starts. */
  public enum Start {
    /** With the turn. */
    AT_ONCE,
    /** At a key. */
    AT_A_KEY,
    /** With the turn, but by screen reader at a key. */
    AT_A_KEY_IF_SPOKEN,
    /** With the turn, but by screen reader never. */
    NEVER_IF_SPOKEN
  }

  /** A deadline that starts at once, and means nothing where no clock runs. */
  public Allowance(String purpose, Duration time, String move) {
    this(purpose, time, move, Kind.DEADLINE, Start.AT_ONCE, Optional.empty());
  }

  /** The same time, of a kind and with a start. */
  public Allowance as(Kind otherKind, Start otherStart) {
    return new Allowance(purpose, time, move, otherKind, otherStart, moveWithoutClock);
  }
}
