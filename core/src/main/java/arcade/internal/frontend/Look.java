package arcade.internal.frontend;

import arcade.spi.Settings;
import java.util.Optional;

/**
 * How things look, as the settings and the surroundings decide.
 *
 * @param motion whether reveals are shown
 */
public record Look(Palette palette, boolean motion) {
  private enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  private enum Theme {
    STANDARD,
    HIGH_CONTRAST
  }

  /** The look that the host's settings give. */
  public static Look of(Settings settings, Environment environment) {
    return new Look(palette(settings, environment), settings.get("motion").isOn());
  }

  /**
   * Whether there is a terminal that can be taken over, and the user hasn't asked for plain lines.
   */
  public static boolean hasKeys(Settings settings, Environment environment) {
    return !isPlain(settings, environment) && !isDumb(environment);
  }

  private static Palette palette(Settings settings, Environment environment) {
    Color color = settings.get("color").choice(Color.class);

    boolean unwanted = isDumb(environment) || environment.variable("NO_COLOR").isPresent();
    if (isPlain(settings, environment)
        || color == Color.NEVER
        || (color == Color.AUTO && unwanted)) {
      return Palette.NONE;
    }
    return isHighContrast(settings) ? Palette.HIGH_CONTRAST : Palette.STANDARD;
  }

  /** Whether the user has chosen the high-contrast theme, even where there is no colour. */
  public static boolean isHighContrast(Settings settings) {
    return settings.get("theme").choice(Theme.class) == Theme.HIGH_CONTRAST;
  }

  private static boolean isPlain(Settings settings, Environment environment) {
    return settings.get("plain").isOn() || environment.terminal().isEmpty();
  }

  private static boolean isDumb(Environment environment) {
    return environment.variable("TERM").equals(Optional.of("dumb"));
  }
}
