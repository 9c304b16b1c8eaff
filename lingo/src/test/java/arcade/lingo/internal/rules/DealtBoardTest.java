package arcade.lingo.internal.rules;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.lingo.internal.classic.Entrant;
import arcade.spi.Board;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The starting board. */
final class DealtBoardTest {
  private static final int DEALS = 20_000;

  private final List<DealtBoard> hands = hands();

  @Test
  void tenCellsStartMarkedWithAtMostThreeInALine() {
    for (DealtBoard hand : hands) {
      Board board = hand.startingBoard();
      assertThat(Integer.bitCount(board.marks())).isEqualTo(10);
      assertThat(isLegal(board.marks())).isTrue();
      assertThat(Set.copyOf(hand.draws())).isEqualTo(Set.copyOf(board.numbers(~board.marks())));
    }
  }

  @Test
  void anyNumberFromOneTo75CanStandInAnyCell() {
    for (int cell : List.of(0, Board.CENTRE, Board.CELLS - 1)) {
      assertThat(hands.stream().map(hand -> hand.board().get(cell)).collect(toSet()))
          .isEqualTo(IntStream.rangeClosed(1, 75).boxed().collect(toSet()));
    }
  }

  @Test
  void eachCellIsMarkedAsOftenAsAmongAllLegalPatterns() {
    int[] legal =
        IntStream.range(0, 1 << Board.CELLS)
            .filter(marks -> Integer.bitCount(marks) == 10 && isLegal(marks))
            .toArray();
    int[] dealt = hands.stream().mapToInt(hand -> hand.startingBoard().marks()).toArray();
    assertThat(legal.length).isEqualTo(1_249_272);
    for (int cell = 0; cell < Board.CELLS; cell++) {
      assertThat(shareMarked(dealt, cell)).isCloseTo(shareMarked(legal, cell), within(0.012));
    }
  }

  private static double shareMarked(int[] patterns, int cell) {
    return Arrays.stream(patterns).map(marks -> marks >> cell & 1).average().orElseThrow();
  }

  private static boolean isLegal(int marks) {
    return Board.LINES.stream().allMatch(line -> Integer.bitCount(marks & line) <= 3);
  }

  private static List<DealtBoard> hands() {
    Random random = new Random(3);
    return Stream.generate(() -> DealtBoard.deal(new Entrant("Ann", null), random))
        .limit(DEALS)
        .toList();
  }
}
