package arcade.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The one board that both games use. */
final class BoardTest {
  private static final List<Integer> ONE_TO_25 = IntStream.rangeClosed(1, 25).boxed().toList();
  private static final Board BOARD = Board.of(ONE_TO_25);
  private static final int TOP_ROW = 0b11111;

  @Test
  void theLinesAreTheRowsTheColumnsAndTwoDiagonals() {
    assertThat(Board.LINES.stream().map(BOARD::numbers))
        .containsExactlyInAnyOrder(
            List.of(1, 2, 3, 4, 5),
            List.of(6, 7, 8, 9, 10),
            List.of(11, 12, 13, 14, 15),
            List.of(16, 17, 18, 19, 20),
            List.of(21, 22, 23, 24, 25),
            List.of(1, 6, 11, 16, 21),
            List.of(2, 7, 12, 17, 22),
            List.of(3, 8, 13, 18, 23),
            List.of(4, 9, 14, 19, 24),
            List.of(5, 10, 15, 20, 25),
            List.of(1, 7, 13, 19, 25),
            List.of(5, 9, 13, 17, 21));
  }

  @Test
  void aLineIsCompleteOnlyWithAllFiveCells() {
    for (int line : Board.LINES) {
      assertThat(BOARD.mark(line).complete(Board.LINES)).containsExactly(line);
      assertThat(BOARD.mark(line - Integer.lowestOneBit(line)).complete(Board.LINES)).isEmpty();
    }
  }

  @Test
  void markingGivesANewBoardAndKeepsEarlierMarks() {
    Board marked = BOARD.mark(BOARD.cellOf(7)).mark(BOARD.cellOf(25));
    assertThat(marked.numbers(marked.marks())).containsExactly(7, 25);
    assertThat(BOARD.marks()).isZero();
    assertThat(BOARD.cellOf(26)).isZero();
    assertThat(marked.number(6)).isEqualTo(7);
  }

  @Test
  void plainRowsAreTwentyCharactersWide() {
    assertThat(BoardPainter.plain(BOARD.mark(0b10)).toString().lines())
        .startsWith("  1  XX   3   4   5 ", "  6   7   8   9  10 ")
        .hasSize(5);
  }

  @Test
  void theScreenTellsNewestCompleteAndMarkedApartWithoutColour() {
    Board board = BOARD.mark(TOP_ROW | BOARD.cellOf(7));
    assertThat(
            new BoardPainter(board, BOARD.cellOf(5), Board.LINES).figures(false).toString().lines())
        .startsWith(" ##  ##  ##  ## > 5<", "  6  XX   8   9  10 ");
    assertThat(new BoardPainter(board, 0, Board.LINES).figures(true).toString())
        .startsWith(" ## ## ## ## ##\n  6 XX");
  }

  @Test
  void aFreeCentreStartsMarked() {
    assertThat(Board.of(with(Board.CENTRE, Board.FREE)).marks()).isEqualTo(1 << Board.CENTRE);
  }

  @Test
  void aWideBoardHasOnlyItsRowsForLinesAndNeedsNoBlank() {
    Shape wide = new Shape(2, 3);
    Board board = Board.of(wide, List.of(1, Board.BLANK, 3, Board.BLANK, 5, 6));
    Board marked = board.mark(board.cellOf(1) | board.cellOf(3) | board.cellOf(6));
    assertThat(marked.complete(wide.lines()).stream().map(board::numbers))
        .containsExactly(List.of(1, 3));
    assertThat(BoardPainter.plain(marked).toString().lines())
        .containsExactly(" XX   .  XX ", "  .   5  XX ");
    assertThat(new BoardSpeech(marked, Integer::toString).text().toString().lines())
        .containsExactly("Row 1: 1 marked, 3 marked.", "Row 2: 5, 6 marked.", "Row 2 needs 5.");
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 2", "24, 1001", "12, -2"})
  void aWrongNumberIsRefused(int cell, int number) {
    assertThatIllegalArgumentException().isThrownBy(() -> Board.of(with(cell, number)));
  }

  @Test
  void aWrongSizeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(ONE_TO_25.subList(0, 24)))
        .withMessage("this board has 25 cells");
    assertThatIllegalArgumentException().isThrownBy(() -> BOARD.mark(1 << Board.CELLS));
  }

  @Test
  void boardsAreEqualByNumbersAndMarks() {
    assertThat(Board.of(ONE_TO_25)).isEqualTo(BOARD).hasSameHashCodeAs(BOARD);
    assertThat(BOARD).isNotEqualTo(BOARD.mark(1)).isNotEqualTo(Board.of(with(0, 99)));
  }

  private static List<Integer> with(int cell, int number) {
    List<Integer> numbers = new ArrayList<>(ONE_TO_25);
    numbers.set(cell, number);
    return numbers;
  }
}
