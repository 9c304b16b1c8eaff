package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.spi.Shape;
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
 * @param side the cells in a card's row; null for five
 * @param prize what it wins, in words; null if nothing is named
 * @param alternatives the patterns of which any one wins; null if there is only this
 */
public record WinningPattern(
    String name,
    List<String> rows,
    @Nullable List<WinningPattern> alternatives,
    @Nullable Integer side,
    @Nullable String prize) {
  /** Any one of a card's lines. */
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
    this(name, rows, null, null, null);
  }

  /** This pattern on cards of a shape, for which any drawing has been made. */
  public WinningPattern on(Shape shape) {
    return new WinningPattern(
        name,
        rows,
        alternatives == null ? null : Lists.transform(alternatives, one -> one.on(shape)),
        shape.equals(Shape.USUAL) ? null : shape.columns(),
        prize);
  }

  /** This pattern, played for a prize. */
  public WinningPattern winning(String words) {
    return new WinningPattern(name, rows, alternatives, side, words);
  }

  /** The shape of the cards that it is for. */
  public Shape shape() {
    if (side == null) {
      return Shape.USUAL;
    }
    return side == Ticket.SHAPE.columns() ? Ticket.SHAPE : Shape.square(side);
  }

  /** A pattern that any one of some others wins. */
  public static WinningPattern anyOf(String name, List<WinningPattern> alternatives) {
    return new WinningPattern(
        name, alternatives.get(0).rows, alternatives, alternatives.get(0).side, null);
  }

  /** The masks of which a card must complete any one. */
  public List<Integer> masks() {
    if (alternatives != null) {
      return alternatives.stream().flatMap(stage -> stage.masks().stream()).distinct().toList();
    }
    if (!rows.isEmpty()) {
      String cells = String.join("", rows);
      return List.of(
          IntStream.range(0, cells.length())
              .filter(cell -> cells.charAt(cell) == 'X')
              .map(cell -> 1 << cell)
              .sum());
    }
    List<Integer> lines = shape().lines();
    if (name.equals(LINE.name)) {
      return lines;
    }
    checkArgument(name.equals(TWO_LINES.name), "a pattern needs a drawing");
    List<Integer> pairs = new ArrayList<>();
    for (int first = 0; first < lines.size(); first++) {
      for (int second = 0; second < first; second++) {
        pairs.add(lines.get(first) | lines.get(second));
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
        alternatives == null ? null : Lists.transform(alternatives, WinningPattern::turned),
        side,
        prize);
  }
}
