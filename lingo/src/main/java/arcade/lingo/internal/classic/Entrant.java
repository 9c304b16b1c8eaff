package arcade.lingo.internal.classic;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param computer null for a person
 */
public record Entrant(String name, @Nullable Level computer) {
  /** The most seats in a game. */
  public static final int MOST = 8;

  /** Checks that there is a name. */
  public Entrant {
    requireNonNull(name);
  }
}
