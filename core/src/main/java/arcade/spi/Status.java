package arcade.spi;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Whose turn it is, or how the game ended. */
public sealed interface Status {
  /**
   * The game goes on.
   *
   * @param seat who acts, from 0
   * @param prompt what asks for the move, printed with no line end
   */
  record Turn(int seat, String prompt) implements Status {}

  /**
   * The game is over.
   *
   * @param summary the result in a few words, for the list of games
   * @param standings how each participant did, for statistics
   */
  record Over(String summary, List<Standing> standings) implements Status {
    /** Copies the standings. */
    public Over {
      requireNonNull(summary);
      standings = List.copyOf(standings);
    }
  }
}
