package arcade.internal.console;

import arcade.spi.Settings;
import java.util.Optional;

/**
 * How output looks.
 *
 * @param screens whether games show their terminal screens rather than plain output
 * @param movesCursor whether the terminal can be cleared
 * @param theme the colours, if there are to be any
 */
record Appearance(boolean screens, boolean movesCursor, Optional<Theme> theme) {
  static final Appearance PLAIN = new Appearance(false, false, Optional.empty());

  private enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  static Appearance of(Settings settings, Environment environment) {
    Color color = settings.get("color").choice(Color.class);
    Theme theme = settings.get("theme").choice(Theme.class);
    if (settings.get("plain").isOn() || !environment.terminal()) {
      return PLAIN;
    }
    boolean capable = !environment.variable("TERM").equals(Optional.of("dumb"));
    boolean coloured =
        color == Color.ALWAYS
            || (color == Color.AUTO && capable && environment.variable("NO_COLOR").isEmpty());
    return new Appearance(true, capable, coloured ? Optional.of(theme) : Optional.empty());
  }
}
