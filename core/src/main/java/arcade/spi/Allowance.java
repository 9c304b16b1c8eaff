package arcade.spi;

import java.time.Duration;

/**
 * The time that a person has, on a terminal. The clock runs on for as long as one state after
 * another gives an equal allowance, and starts afresh with a different one.
 *
 * @param purpose what the time is for, such as "guess 3"; it only tells allowances apart
 * @param move what {@link State#apply} is given when the time runs out
 */
public record Allowance(String purpose, Duration time, String move) {}
