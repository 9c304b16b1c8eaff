package arcade.spi;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;

/**
 * Puts a board into words, for a screen reader.
 *
 * @param names what each number is called
 */
public record BoardSpeech(Board board, IntFunction<String> names) {
  /** Each row, and then the lines that are nearest to complete. */
  public Text text() {
    return rows().above(nearestLines());
  }

  private Text rows() {
    List<Integer> lines = board.shape().lines();
    Text text = Text.EMPTY;
    for (int row = 0; row < board.shape().rows(); row++) {
      String cells = board.numbers(lines.get(row)).stream().map(this::cell).collect(joining(", "));
      text = text.above(Messages.message("board.row", row + 1, cells));
    }
    return text;
  }

  private String cell(int number) {
    boolean isMarked = (board.marks() & board.cellOf(number)) != 0;
    return Messages.message(isMarked ? "board.marked" : "board.open", names.apply(number));
  }

  private Text nearestLines() {
    List<List<Integer>> open =
        board.shape().lines().stream().map(line -> board.numbers(line & ~board.marks())).toList();
    int fewest = open.stream().mapToInt(List::size).filter(size -> size > 0).min().orElse(-1);
    int rows = board.shape().rows();
    Text text = Text.EMPTY;
    for (int line = 0; line < open.size(); line++) {
      if (open.get(line).size() == fewest) {
        String needed = open.get(line).stream().map(names::apply).collect(joining(", "));
        text = text.above(Messages.message("board.nearest", line / rows, line % rows + 1, needed));
      }
    }
    return text;
  }
}
