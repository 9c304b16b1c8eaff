package arcade.spi;

import static arcade.spi.Messages.message;

import java.util.List;
import java.util.Map;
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
   * @param category what sets this game apart in them, such as its language; as a rule empty
   */
  record Over(Phrase summary, List<Standing> standings, String category) implements Status {
    /** The part of a category that keeps a daily game of an earlier day out of every streak. */
    public static final String EARLIER_DAY = "earlier-day";

    /** Copies the standings. */
    public Over {
      standings = List.copyOf(standings);
    }

    /** A result whose summary is in words already. */
    public Over(String summary, List<Standing> standings) {
      this(Phrase.of(summary), standings, "");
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
          participants.stream()
              .map(name -> new Standing(name, result.apply(name), List.of(), Map.of()))
              .toList());
    }
  }
}
