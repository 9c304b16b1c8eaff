package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.spi.Board;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern to play for.
 *
 * @param rows its drawing, with X for a cell that is needed; none for a line or two lines. Where
 *     there are alternatives, it is the first one's.
 * @param alternatives the patterns of which any one wins; null if there is only this
 */
public record WinningPattern(
    String name, List<String> rows, @Nullable List<WinningPattern> alternatives) {
  /** Any one of the twelve lines. */
  public static final WinningPattern LINE = new WinningPattern("line", List.of());

  /** Any two of them. */
  public static final WinningPattern TWO_LINES = new WinningPattern("two-lines", List.of());

  /** Copies the lists. */
  public WinningPattern {
    requireNonNull(name);
    rows = List.copyOf(rows);
    alternatives = alternatives == null ? null : List.copyOf(alternatives);
    checkArgument(alternatives == null || !alternatives.isEmpty());
  }

  /** A pattern with no alternatives. */
  public WinningPattern(String name, List<String> rows) {
    this(name, rows, null);
  }

  /** A pattern that any one of some others wins. */
  public static WinningPattern anyOf(String name, List<WinningPattern> alternatives) {
    return new WinningPattern(name, alternatives.get(0).rows, alternatives);
  }

  /** The masks of which a card must complete any one. */
  public List<Integer> masks() {
    if (alternatives != null) {
      return alternatives.stream().flatMap(stage -> stage.masks().stream()).distinct().toList();
    }
    if (!rows.isEmpty()) {
      String cells = String.join("", rows);
      return List.of(
          IntStream.range(0, Board.CELLS)
              .filter(cell -> cells.charAt(cell) == 'X')
              .map(cell -> 1 << cell)
              .sum());
    }
    if (name.equals(LINE.name)) {
      return Board.LINES;
    }
    checkArgument(name.equals(TWO_LINES.name), "a pattern needs a drawing");
    List<Integer> pairs = new ArrayList<>();
    for (int first = 0; first < Board.LINES.size(); first++) {
      for (int second = 0; second < first; second++) {
        pairs.add(Board.LINES.get(first) | Board.LINES.get(second));
      }
    }
    return pairs;
  }

  /** This pattern under a name, in any of its four rotations. */
  public WinningPattern inAnyRotation(String newName) {
    return anyOf(newName, Stream.iterate(this, WinningPattern::turned).limit(4).toList());
  }

  private WinningPattern turned() {
    List<String> turned = new ArrayList<>();
    for (int column = 0; column < rows.size(); column++) {
      StringBuilder row = new StringBuilder();
      for (String old : Lists.reverse(rows)) {
        row.append(old.charAt(column));
      }
      turned.add(row.toString());
    }
    return new WinningPattern(
        name,
        turned,
        alternatives == null ? null : Lists.transform(alternatives, WinningPattern::turned));
  }
}
