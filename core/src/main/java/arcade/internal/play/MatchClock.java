package arcade.internal.play;

import arcade.internal.frontend.Countdown;
import arcade.spi.Allowance;
import arcade.spi.State;
import java.time.Duration;
import java.util.Optional;

/** Keeps the countdown that goes with a match's allowance. */
final class MatchClock {
  private Optional<Duration> saved;
  private Optional<Countdown> countdown = Optional.empty();
  private String purpose = "";
  private boolean everRan;

  /** A clock for a match that was left with so much of an allowance, if any. */
  MatchClock(Optional<Duration> saved) {
    this.saved = saved;
  }

  /** The countdown for a state. The first of a sitting waits, and a paused pace stays paused. */
  Optional<Countdown> at(State<?> state) {
    if (leftAt(state).isEmpty()) {
      boolean held =
          !everRan || countdown.filter(last -> last.isPace() && last.isWaiting()).isPresent();
      Optional<Allowance> allowance = state.allowance();
      purpose = allowance.map(Allowance::purpose).orElse("");
      countdown =
          allowance.map(
              given -> new Countdown(given, saved.orElse(given.time()), given.waits() || held));
      saved = Optional.empty();
      everRan |= countdown.isPresent();
    }
    return countdown;
  }

  /** What is left of the running countdown, if a state goes on with it. */
  Optional<Duration> leftAt(State<?> state) {
    boolean goesOn = state.allowance().filter(given -> given.purpose().equals(purpose)).isPresent();
    return countdown.filter(any -> goesOn).map(Countdown::left);
  }

  /** Ends the running countdown, so that even the same purpose gets a new one. */
  void stop() {
    countdown = Optional.empty();
  }
}
