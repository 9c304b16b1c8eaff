package arcade.internal.saves;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.spi.Phrase;
import arcade.spi.Standing;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A saved game's file, component for component.
 *
 * @param version the version of this envelope
 * @param updated when the latest move was made
 * @param category what sets it apart in the statistics; null in an older file
 * @param outcome null while the game is unfinished
 * @param summary the result, where the outcome holds none in words
 * @param repeat whether one of its players had finished its deal before
 * @param leadsOn whether it is over, and offers the next game of a series
 * @param planned whether that next game needs no question
 * @param millisecondsLeft what is left of an allowance that is running
 */
public record SavedGame(
    int version,
    String game,
    Instant updated,
    List<String> players,
    @Nullable String category,
    @Nullable Outcome outcome,
    @Nullable Phrase summary,
    boolean repeat,
    boolean leadsOn,
    boolean planned,
    @Nullable Long millisecondsLeft,
    Setup setup,
    List<String> moves) {
  /** The version that this release writes, and the newest that it reads. */
  public static final int VERSION = 1;

  /** Checks that nothing is missing. */
  public SavedGame {
    checkArgument(version > 0);
    requireNonNull(game);
    requireNonNull(updated);
    players = List.copyOf(players);
    requireNonNull(setup);
    moves = List.copyOf(moves);
  }

  /** Whether it holds nothing: no move, and nothing of an earlier game. */
  boolean isBlank() {
    return moves.isEmpty() && !setup.sequel();
  }

  /**
   * How a game ended.
   *
   * @param summary in words; empty where the file has a phrase for that
   */
  public record Outcome(String summary, List<Standing> standings) {
    /** Checks that nothing is missing. */
    public Outcome {
      requireNonNull(summary);
      standings = List.copyOf(standings);
    }
  }
}
