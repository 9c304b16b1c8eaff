package arcade.spi;

import java.time.LocalDate;
import java.util.Optional;

/**
 * What the host knows about a result that is to be shared.
 *
 * @param day the date of a daily game
 * @param repeat whether one of the players had finished this deal before
 * @param highContrast whether the user has asked for colours that are easier to tell apart
 */
public record Occasion(Optional<LocalDate> day, boolean repeat, boolean highContrast) {}
