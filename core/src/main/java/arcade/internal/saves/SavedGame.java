package arcade.internal.saves;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rest of a saved game's file, after its {@link Header}: all that it takes to play it again.
 *
 * @param millisecondsLeft what is left of an allowance that is running
 */
public record SavedGame(@Nullable Long millisecondsLeft, Setup setup, List<String> moves) {
  /** Checks that nothing is missing. */
  public SavedGame {
    requireNonNull(setup);
    moves = List.copyOf(moves);
  }

  /** Whether it holds nothing: no move, and nothing of an earlier game. */
  boolean isBlank() {
    return moves.isEmpty() && !setup.sequel();
  }
}
