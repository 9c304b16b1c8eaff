package arcade.bingo.internal.night.rules;

import arcade.spi.Board;
import java.util.Comparator;
import java.util.List;

/**
 * How one card stands against a pattern.
 *
 * @param mask the cells that it completed first, or else those that it is nearest to completing
 * @param missing the numbers of those cells that have not been called
 * @param call the call that completed them; 0 while any is missing
 */
public record Claim(int index, int mask, List<Integer> missing, int call) {
  /** The claim of the card at an index to a stage. */
  public static Claim check(Position position, int stage, int index) {
    Board board = position.board(index);
    return position.stages().get(stage).masks().stream()
        .map(
            mask -> {
              List<Integer> missing = board.numbers(mask & ~board.marks());
              return new Claim(
                  index,
                  mask,
                  missing,
                  missing.isEmpty() ? position.calls().last(board.numbers(mask)) : 0);
            })
        .min(
            Comparator.comparingInt((Claim claim) -> claim.missing.size())
                .thenComparingInt(Claim::call))
        .orElseThrow();
  }

  /** Whether the card is complete. */
  public boolean holds() {
    return missing.isEmpty();
  }

  static List<Integer> holding(Position position, int stage, List<Integer> cards) {
    return cards.stream().filter(index -> check(position, stage, index).holds()).toList();
  }
}
