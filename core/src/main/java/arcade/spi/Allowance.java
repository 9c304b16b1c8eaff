package arcade.spi;

import java.time.Duration;
import java.util.Optional;

/**
 * The time that a person has, on a terminal. The clock runs on for as long as one state after
 * another gives the same purpose, and starts afresh with a different one.
 *
 * @param purpose what the time is for, such as "guess 3"; it only tells allowances apart
 * @param move what {@link State#apply} is given when the time runs out
 * @param waits whether the clock stands still until a key is pressed
 * @param moveWithoutClock what is played at once where no clock runs: in plain output, and for a
 *     computer
 * @param isPace whether it only sets a pace, so that typing pauses it and a pause hides nothing
 * @param runsOn whether time passes regardless of typing, and a half-typed line outlasts it
 */
public record Allowance(
    String purpose,
    Duration time,
    String move,
    boolean waits,
    Optional<String> moveWithoutClock,
    boolean isPace,
    boolean runsOn) {
  /** One that typing has a hold on. */
  public Allowance(
      String purpose,
      Duration time,
      String move,
      boolean waits,
      Optional<String> moveWithoutClock,
      boolean isPace) {
    this(purpose, time, move, waits, moveWithoutClock, isPace, false);
  }

  /** A time limit. */
  public Allowance(
      String purpose,
      Duration time,
      String move,
      boolean waits,
      Optional<String> moveWithoutClock) {
    this(purpose, time, move, waits, moveWithoutClock, false);
  }

  /** A time limit that starts at once, and means nothing where no clock runs. */
  public Allowance(String purpose, Duration time, String move) {
    this(purpose, time, move, false, Optional.empty());
  }
}
