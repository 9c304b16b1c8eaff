package arcade.internal.frontend;

import arcade.spi.Settings;
import java.util.Optional;

/** Picks the console that suits the settings and the surroundings. */
public final class Appearance {
  private enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  private enum Theme {
    STANDARD,
    HIGH_CONTRAST
  }

  private Appearance() {}

  /** A front end for a command that only prints. */
  public static Frontend printing(Settings settings, Environment environment) {
    // Windows' classic console obeys escapes only once JLine has asked it to.
    return isSpoken(settings)
        ? new SpokenFrontend(environment)
        : new PlainFrontend(
            environment, environment.isWindows() ? Palette.NONE : palette(settings, environment));
  }

  /** A frontend to play at: live, if there is a terminal that can move its cursor. */
  public static Frontend playing(Settings settings, Environment environment) {
    return isSpoken(settings)
        ? new SpokenFrontend(environment)
        : isPlain(settings, environment) || isDumb(environment)
            ? new PlainFrontend(environment, palette(settings, environment))
            : new LiveFrontend(environment, look(settings, environment));
  }

  static Look look(Settings settings, Environment environment) {
    return new Look(palette(settings, environment), settings.get("motion").isOn());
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

  private static boolean isSpoken(Settings settings) {
    return settings.get("screen-reader").isOn();
  }

  private static boolean isDumb(Environment environment) {
    return environment.variable("TERM").equals(Optional.of("dumb"));
  }
}
