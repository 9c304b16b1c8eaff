package arcade.spi;

import java.time.Duration;
import java.util.function.Function;

/** One screen of a reveal, which every seat may see, and how long it stays up. */
public record Scene(Duration length, Function<Canvas, Text> picture) {
  private static final Duration UNTIL_A_KEY = Duration.ofDays(365);

  /** A scene of so many milliseconds. */
  public static Scene of(int milliseconds, Function<Canvas, Text> picture) {
    return new Scene(Duration.ofMillis(milliseconds), picture);
  }

  /** A scene that stays until a key is pressed, even where there is no motion. No clock runs. */
  public static Scene untilAKey(Function<Canvas, Text> picture) {
    return new Scene(UNTIL_A_KEY, picture);
  }

  /** Whether it stays until a key is pressed. */
  public boolean waits() {
    return length.equals(UNTIL_A_KEY);
  }
}
