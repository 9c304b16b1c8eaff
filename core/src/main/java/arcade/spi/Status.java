package arcade.spi;

import static arcade.spi.Messages.message;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;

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

    /** A game that one participant won and the others lost. */
    public static Over wonBy(String winner, List<String> participants) {
      return of(
          message("wins", winner),
          participants,
          name -> name.equals(winner) ? Standing.Result.WON : Standing.Result.LOST);
    }

    /** A game that all participants drew. */
    public static Over drawn(List<String> participants) {
      return of(message("draw"), participants, name -> Standing.Result.DREW);
    }

    private static Over of(
        String summary, List<String> participants, Function<String, Standing.Result> result) {
      return new Over(
          summary,
          participants.stream().map(name -> new Standing(name, result.apply(name))).toList());
    }
  }
}
