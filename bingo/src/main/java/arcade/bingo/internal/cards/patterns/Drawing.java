package arcade.bingo.internal.cards.patterns;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.spi.Board;
import arcade.spi.Setting;
import arcade.spi.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The cells that a pattern needs, as rows of X and dots. */
record Drawing(List<String> rows) {
  /** The built-in drawings that keep their sense when the middle rows and columns are left out. */
  private static final Map<Shape, List<String>> SHRINKING =
      Map.of(
          Shape.square(3), List.of("corners", "x", "plus", "t", "l", "frame"),
          Shape.square(4), List.of("corners", "x", "stamp", "l", "frame"));

  /**
   * Reads a drawing of five by five, or of the size of a small card.
   *
   * @throws arcade.spi.Fault if it is neither, or needs no cell
   */
  static Drawing read(List<String> written, Shape card, Setting definition) {
    Drawing drawing =
        new Drawing(
            written.stream()
                .map(row -> row.replace(" ", "").replaceAll("[x#*]", "X").replaceAll("[-_]", "."))
                .toList());
    if (SHRINKING.containsKey(card) && drawing.has(card) && drawing.cells().contains("X")) {
      return drawing;
    }
    if (!drawing.has(Shape.USUAL)) {
      throw definition.fault(message("fault.drawing"));
    }
    if (new StringBuilder(drawing.cells()).deleteCharAt(Board.CENTRE).indexOf("X") < 0) {
      throw definition.fault(message("fault.drawing-empty"));
    }
    return drawing;
  }

  /** Its rows on a card of a shape; empty if the pattern of this name makes no sense there. */
  Optional<List<String>> fitted(String name, Shape card) {
    if (has(card)) {
      return Optional.of(rows);
    }
    if (!cells().contains(".")) {
      return Optional.of(Collections.nCopies(card.rows(), "X".repeat(card.columns())));
    }
    if (!SHRINKING.getOrDefault(card, List.of()).contains(name)) {
      return Optional.empty();
    }
    List<Integer> kept = card.rows() == 3 ? List.of(0, 2, 4) : List.of(0, 1, 3, 4);
    return Optional.of(kept.stream().map(row -> only(kept, rows.get(row))).toList());
  }

  private static String only(List<Integer> columns, String row) {
    return columns.stream().map(column -> row.substring(column, column + 1)).collect(joining());
  }

  private boolean has(Shape shape) {
    return rows.size() == shape.rows()
        && rows.stream().allMatch(row -> row.matches("[X.]{" + shape.columns() + "}"));
  }

  private String cells() {
    return String.join("", rows);
  }
}
