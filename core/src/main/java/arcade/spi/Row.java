package arcade.spi;

import java.util.List;

/**
 * One row of a {@link Sheet}.
 *
 * @param line where it starts in its file, from 1
 * @param cells its cells, without their quotes and the spaces around them
 * @param indented whether its line starts with a space or an empty cell
 */
public record Row(int line, List<String> cells, boolean indented) {
  /** The cell in a column, from 0; empty if the row is shorter. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** The cells that are not empty. */
  public List<String> filled() {
    return cells.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  /** Whether it has no letter and no figure, like an empty line or a rule. */
  public boolean isBlank() {
    for (String cell : cells) {
      for (int i = 0; i < cell.length(); i++) {
        if (Character.isLetterOrDigit(cell.codePointAt(i))) {
          return false;
        }
      }
    }
    return true;
  }
}
