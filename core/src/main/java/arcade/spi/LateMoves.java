package arcade.spi;

import java.util.Optional;

/** A {@link State} that still takes some input once its game is over. */
public interface LateMoves {
  /**
   * What a line means then, if anything. A move is played and saved like any other, and must leave
   * the game over.
   */
  Optional<Input> readAfterwards(String typed);

  /** Whether such a move is so likely that even a script is asked for one, until an empty line. */
  boolean awaitsLateMoves();
}
