package arcade.bingo.internal.cards.files;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.bingo.internal.cards.Balls;
import arcade.kit.Row;
import arcade.spi.Fault;
import arcade.spi.Shape;
import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A row of headings, which says where the rows below keep what.
 *
 * @param cells the columns of B to O, or of every cell in reading order, with -1 for a centre that
 *     is left out; none if the cells have headings of other wording
 * @param number the column of the card's number; -1 if there is none
 * @param owner the column of the name of the card's owner; -1 if there is none
 */
record CardHeader(List<Integer> cells, int number, int owner) {
  static final CardHeader NONE = new CardHeader(List.of(), -1, -1);

  private static final List<String> NUMBER_NAMES =
      List.of(
          "CARD",
          "TICKET",
          "CARDNUMBER",
          "CARDNO",
          "CARDID",
          "NUMBER",
          "NO",
          "NR",
          "SERIAL",
          "ID",
          "#");
  private static final List<String> OWNER_NAMES =
      List.of("NAME", "OWNER", "SOLDTO", "PLAYER", "HOLDER", "BUYER", "TEAM", "STUDENT", "PUPIL");

  /**
   * The header that a row is for cards of a shape, if it is one.
   *
   * @throws Fault if it names most of the cells, but not all
   */
  static Optional<CardHeader> of(Row row, Shape shape) {
    List<String> names = names(row);
    List<String> cellNames = CardCsv.cellNames(shape);
    List<String> letters = Splitter.fixedLength(1).splitToList(Balls.LETTERS);
    List<String> wanted =
        shape.equals(Shape.USUAL) && names.containsAll(letters) ? letters : List.of();
    if (cellNames.stream().filter(names::contains).count() > shape.cells() / 2) {
      wanted = cellNames;
      for (String name : cellNames) {
        if (!names.contains(name) && !name.equals("N3")) {
          throw new Fault(message("file.header", row.line(), name));
        }
      }
    } else if (wanted.isEmpty() && row.filled().size() < shape.cells() - 1) {
      return Optional.empty();
    }
    return Optional.of(
        new CardHeader(
            wanted.stream().map(names::indexOf).toList(),
            first(NUMBER_NAMES, names),
            first(OWNER_NAMES, names)));
  }

  /** A row's cells as headings are compared. */
  static List<String> names(Row row) {
    return row.cells().stream()
        .map(cell -> cell.toUpperCase(Locale.ROOT).replaceAll("[ ._-]|(?<=.)#", ""))
        .toList();
  }

  /** Whether a row reaches the last column of cells and fills most of them, and so lines up. */
  boolean fits(Row row) {
    return !cells.isEmpty()
        && cellsOf(row).stream().filter(not(String::isEmpty)).count() > cells.size() / 2
        && row.cells().size() > Collections.max(cells);
  }

  /** What a row has under the headings of the cells. */
  List<String> cellsOf(Row row) {
    return cells.stream().map(column -> cell(row, column)).toList();
  }

  /** Tells what a row has under the other headings. */
  void tell(Row row, CardKind.RowFacts facts) {
    facts.number(cell(row, number));
    facts.owner(cell(row, owner));
  }

  private static String cell(Row row, int column) {
    return column < 0 ? "" : row.cell(column);
  }

  private static int first(List<String> wanted, List<String> names) {
    return wanted.stream().filter(names::contains).findFirst().map(names::indexOf).orElse(-1);
  }
}
