package arcade.internal.console;

import java.time.Duration;

/** What is left of an allowance. It outlasts any number of questions. */
public final class Countdown {
  private final Duration whole;
  private Duration left;

  /** A countdown that has not begun. */
  public Countdown(Duration whole) {
    this.whole = whole;
    left = whole;
  }

  void spend(Duration time) {
    left = time.compareTo(left) < 0 ? left.minus(time) : Duration.ZERO;
  }

  Duration left() {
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
