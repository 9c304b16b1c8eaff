package arcade.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Random;

/** Repeatable randomness: the same seed and purpose give the same numbers on every JDK. */
@FunctionalInterface
public interface Chance {
  /** A fresh stream. Streams for different purposes don't affect each other. */
  Random stream(String purpose);

  /**
   * Chance from any text. Printed decks depend on this method, so it never changes: {@link Random}
   * is the one generator that Java specifies for good, and the hash spreads near seeds apart.
   */
  static Chance of(String seed) {
    return purpose ->
        new Random(Hashing.murmur3_128().hashString(purpose + "\n" + seed, UTF_8).asLong());
  }
}
