package arcade.bingo.internal.cards;

import arcade.spi.Board;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A line of column names, which says where the rows below keep their cells.
 *
 * @param cellColumns the columns of B to O, or of B1 to O5, in reading order
 * @param numberColumn the column of the card's number, if there is one
 * @param width how many columns are named
 */
record CardHeader(List<Integer> cellColumns, Optional<Integer> numberColumn, int width) {
  private static final List<String> NUMBER_NAMES =
      List.of("CARD", "CARDNUMBER", "CARDNO", "CARDID", "NUMBER", "NO", "NR", "SERIAL", "ID", "#");

  static Optional<CardHeader> of(CardLine line) {
    List<String> names = names(line);
    List<String> letters = Splitter.fixedLength(1).splitToList(Balls.LETTERS);
    return Stream.of(CardCsv.cellNames(), letters)
        .filter(names::containsAll)
        .findFirst()
        .map(
            wanted ->
                new CardHeader(
                    wanted.stream().map(names::indexOf).toList(),
                    NUMBER_NAMES.stream().filter(names::contains).findFirst().map(names::indexOf),
                    names.size()));
  }

  /** The first of B1 to O5 that a line lacks, if it names most of them. */
  static Optional<String> missingColumn(CardLine line) {
    List<String> missing = new ArrayList<>(CardCsv.cellNames());
    missing.removeAll(names(line));
    return missing.size() < Board.CELLS / 2 ? missing.stream().findFirst() : Optional.empty();
  }

  private static List<String> names(CardLine line) {
    return line.cells().stream()
        .map(cell -> cell.toUpperCase(Locale.ROOT).replaceAll("[ ._-]|(?<=.)#", ""))
        .toList();
  }

  /** Whether a row has a cell in each of the columns that matter, and none beyond the last. */
  boolean fits(CardLine row) {
    List<String> cells = row.cells();
    return cells.size() > Collections.max(cellColumns)
        && cells.stream().skip(width).allMatch(String::isEmpty);
  }

  List<String> cells(CardLine row) {
    return cellColumns.stream().map(row.cells()::get).toList();
  }

  /** What stands in the number column; empty if nothing does. */
  String cardNumber(CardLine row) {
    return numberColumn
        .filter(column -> column < row.cells().size())
        .map(row.cells()::get)
        .orElse("");
  }
}
