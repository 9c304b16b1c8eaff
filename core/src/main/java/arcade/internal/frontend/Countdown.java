package arcade.internal.frontend;

import arcade.spi.Allowance;
import com.google.common.collect.Comparators;
import java.time.Duration;

/** What is left of an allowance. It outlasts any number of questions. */
public final class Countdown {
  private final Duration whole;
  private final boolean isPace;
  private Duration left;

  private boolean waiting;

  /**
   * A countdown with so much of its time left.
   *
   * @param waiting whether it starts only when the user is ready
   */
  public Countdown(Allowance allowance, Duration left, boolean waiting) {
    whole = allowance.time();
    isPace = allowance.isPace();
    this.left = Comparators.min(left, whole);
    this.waiting = waiting;
  }

  /** Whether it stands still until the user goes on. */
  public boolean isWaiting() {
    return waiting;
  }

  void setWaiting(boolean waiting) {
    this.waiting = waiting;
  }

  /** Whether it only sets a pace. */
  public boolean isPace() {
    return isPace;
  }

  void spend(Duration time) {
    left = time.compareTo(left) < 0 ? left.minus(time) : Duration.ZERO;
  }

  /** The time left. */
  public Duration left() {
    return left;
  }

  /** The seconds left, rounded up, so that zero shows only at the end. */
  long seconds() {
    return left.plusSeconds(1).minusNanos(1).toSeconds();
  }

  double share() {
    return left.isZero() ? 0 : (double) left.toNanos() / whole.toNanos();
  }
}
