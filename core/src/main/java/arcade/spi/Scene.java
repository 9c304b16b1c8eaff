package arcade.spi;

import java.time.Duration;
import java.util.function.Function;

/** One screen of a reveal, which every seat may see, and how long it stays up. */
public record Scene(Duration length, Function<Canvas, Text> picture) {
  /** A scene of so many milliseconds. */
  public static Scene of(int milliseconds, Function<Canvas, Text> picture) {
    return new Scene(Duration.ofMillis(milliseconds), picture);
  }
}
