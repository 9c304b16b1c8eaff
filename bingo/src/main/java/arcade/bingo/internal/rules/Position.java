package arcade.bingo.internal.rules;

import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A moment of a game. It is all that the room may see, which is all but the balls to come.
 *
 * @param stages the patterns to play for, one after the other
 * @param prizes how each stage that is over ended
 */
public record Position(CardSet set, List<WinningPattern> stages, Calls calls, List<Prize> prizes) {
  /**
   * The end of a stage.
   *
   * @param call how many balls were out
   * @param winners the indexes of the cards that won it
   */
  public record Prize(int call, List<Integer> winners) {}

  /** Whether every stage has ended. */
  public boolean isOver() {
    return prizes.size() == stages.size();
  }

  /** The index of the stage in play; once the game is over, of its last. */
  public int stage() {
    return Math.min(prizes.size(), stages.size() - 1);
  }

  /** That stage's pattern. */
  public WinningPattern pattern() {
    return stages.get(stage());
  }

  /** The balls in the cage. */
  public Balls balls() {
    return set.balls();
  }

  /** The marked board of the card at an index. */
  public Board board(int index) {
    return calls.mark(set.cards().get(index));
  }

  Position calling(int ball) {
    return new Position(set, stages, calls.and(ball), prizes);
  }

  Position adding(CardRanges cards) {
    return new Position(set.adding(cards), stages, calls, prizes);
  }

  /** This position with winners for the stage in play, or more for one that has just ended. */
  Position awarding(int stage, List<Integer> winners) {
    List<Prize> given = new ArrayList<>(prizes);
    List<Integer> earlier = stage < given.size() ? given.remove(stage).winners() : List.of();
    given.add(
        stage,
        new Prize(calls.count(), Stream.concat(earlier.stream(), winners.stream()).toList()));
    return new Position(set, stages, calls, List.copyOf(given));
  }
}
