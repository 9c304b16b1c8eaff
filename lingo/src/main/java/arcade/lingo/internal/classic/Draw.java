package arcade.lingo.internal.classic;

import arcade.spi.Board;
import java.util.List;

/** What a solved word earns, and who wins: the most Lingos. */
public final class Draw {
  private static final int WORDS_WORTH_ONE_NUMBER = 3;

  private Draw() {}

  /**
   * The numbers that a solved word marks: one, or two from a player's fourth on. A full board gets
   * none.
   *
   * @param solvedBefore how many words its player had solved already
   */
  public static List<Integer> numbers(DealtBoard dealt, int solvedBefore) {
    return dealt.draws().stream()
        .limit(earnedBy(solvedBefore + 1))
        .skip(earnedBy(solvedBefore))
        .toList();
  }

  /** How many of a board's rows, columns and diagonals are complete. */
  public static int lingos(Board board) {
    return board.complete(Board.LINES).size();
  }

  private static int earnedBy(int words) {
    return words + Math.max(0, words - WORDS_WORTH_ONE_NUMBER);
  }
}
