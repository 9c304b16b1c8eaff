package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.stream.IntStream;

/** The classic game: each call is marked on every card, and all that complete the pattern win. */
public final class Classic {
  private Classic() {}

  /** The two fixed cards. */
  public static CardSet cards(List<String> players) {
    Board first =
        Board.of(
            Ints.asList(
                24, 2, 8, 1, 25, 12, 16, 7, 17, 15, 5, 6, 20, 19, 13, 14, 23, 22, 4, 3, 10, 18, 11,
                21, 9));
    Board second =
        Board.of(
            Ints.asList(
                24, 21, 17, 15, 6, 10, 3, 8, 18, 20, 14, 7, 16, 12, 5, 25, 23, 13, 19, 11, 22, 4, 9,
                1, 2));
    Stock both =
        new FixedCards(
            CardSet.Kind.CLASSIC,
            "",
            new Balls.Plain(),
            List.of(new Card(1, first), new Card(2, second)));
    return CardSet.of(both, both.numbers(), players);
  }

  /** Calls a ball that has not been called. */
  static Outcome call(Position position, int ball) {
    checkArgument(position.calls().bringing(ball) == 0, "%s is repeated", ball);
    return new Outcome(position.calling(ball), List.of(new Event.Called(ball)));
  }

  /** Ends each stage that some card has completed; one call can decide several. */
  static Outcome announceWinners(Outcome called) {
    List<Integer> winners = called.next().isOver() ? List.of() : completeCards(called.next());
    return winners.isEmpty() ? called : announceWinners(called.endingStage(winners));
  }

  /** The indexes of the cards that have the pattern in play. */
  static List<Integer> completeCards(Position position) {
    List<Integer> masks = position.pattern().masks();
    return IntStream.range(0, position.set().cards().size())
        .filter(index -> !position.board(index).complete(masks).isEmpty())
        .boxed()
        .toList();
  }
}
