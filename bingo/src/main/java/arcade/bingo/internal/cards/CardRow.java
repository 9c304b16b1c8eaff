package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.spi.Board;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What one row of a card file holds.
 *
 * @param cells a card's row of five, or all its 25 cells in reading order
 * @param number the card's number, or nothing
 * @param owner the name of the card's owner, or nothing
 * @param remark how the row was read, if it could have been read another way
 */
record CardRow(List<String> cells, String number, String owner, Optional<String> remark) {
  /** With this many numbers under their own letters, a way to read a card is the right one. */
  private static final int CONVINCING = 20;

  /** The row under the header if that lines up with it, or else by how it looks. */
  static CardRow of(Row row, CardHeader header) {
    String number = CardHeader.cell(row, header.number());
    String owner = CardHeader.cell(row, header.owner());
    int firstNumber = Math.max(0, Iterables.indexOf(row.cells(), CardRow::isNumber));
    int firstCell = header.fits(row) ? header.cells().get(0) : firstNumber;
    if (owner.isEmpty()
        && header.owner() < 0
        && (header.fits(row) || row.filled().size() >= Board.CELLS)) {
      owner =
          row.cells().subList(0, firstCell).stream().filter(CardRow::isName).findFirst().orElse("");
    }
    if (header.fits(row)) {
      List<String> cells =
          header.cells().stream().map(column -> CardHeader.cell(row, column)).toList();
      return new CardRow(cells, number, owner, Optional.empty());
    }
    if (row.filled().size() < Board.CELLS - 1) {
      return new CardRow(gridRow(row), "", "", Optional.empty());
    }
    List<String> run = new ArrayList<>(row.cells());
    if (header.number() >= 0 && header.number() < run.size()) {
      run.set(header.number(), "");
    }
    return whole(numbers(run), number, owner);
  }

  static boolean isNumber(String cell) {
    return Numbers.whole(cell).isPresent();
  }

  /** Whether a cell has no figure, like FREE, a star or nothing at all. */
  static boolean isWordless(String cell) {
    return cell.codePoints().noneMatch(Character::isDigit);
  }

  static boolean isName(String cell) {
    return !isNumber(cell)
        && !cell.startsWith("#")
        && cell.codePoints().anyMatch(Character::isLetter);
  }

  /** Empty cells are dropped, unless that leaves four around an empty centre. */
  private static List<String> gridRow(Row row) {
    int start = Iterables.indexOf(row.cells(), cell -> !cell.isEmpty());
    List<String> five = IntStream.range(start, start + Board.SIDE).mapToObj(row::cell).toList();
    return row.filled().size() == Board.SIDE - 1 && !five.get(Board.SIDE - 1).isEmpty()
        ? five
        : row.filled();
  }

  /** The cells from the first number to the last, without the empty ones. */
  private static List<String> numbers(List<String> cells) {
    List<String> run = new ArrayList<>(cells.stream().dropWhile(cell -> !isNumber(cell)).toList());
    run.removeIf(String::isEmpty);
    while (!run.isEmpty() && !isNumber(run.get(run.size() - 1))) {
      run.remove(run.size() - 1);
    }
    return run;
  }

  /**
   * A whole card, from where in the run and in whichever direction its numbers stand under their
   * letters. Failing that it is read row by row, and a 26th number at its start is the card's own.
   */
  private static CardRow whole(List<String> run, String number, String owner) {
    for (int least = Board.CELLS - 1; least >= CONVINCING; least--) {
      for (int size : List.of(Board.CELLS, Board.CELLS - 1)) {
        for (int start = 0; start + size <= run.size() && run.size() < 2 * size; start++) {
          List<String> cells = withCentre(run.subList(start, start + size));
          for (List<String> way : List.of(cells, transposed(cells))) {
            if (underTheirLetters(way) >= least) {
              return new CardRow(
                  way,
                  number.isEmpty() && start > 0 ? run.get(start - 1) : number,
                  owner,
                  Optional.empty());
            }
          }
        }
      }
    }
    boolean numbered = run.size() == Board.CELLS + 1 && number.isEmpty();
    return new CardRow(
        withCentre(run.subList(numbered ? 1 : 0, run.size())),
        numbered ? run.get(0) : number,
        owner,
        Optional.of(message("file.by-rows")));
  }

  private static List<String> withCentre(List<String> cells) {
    List<String> all = new ArrayList<>(cells);
    if (all.size() == Board.CELLS - 1 && all.stream().allMatch(CardRow::isNumber)) {
      all.add(Board.CENTRE, "");
    }
    return all;
  }

  private static List<String> transposed(List<String> cells) {
    return IntStream.range(0, cells.size())
        .mapToObj(
            cell ->
                cells.size() == Board.CELLS
                    ? cells.get(cell % Board.SIDE * Board.SIDE + cell / Board.SIDE)
                    : "")
        .toList();
  }

  private static long underTheirLetters(List<String> cells) {
    int perLetter = new Balls.Lettered().count() / Board.SIDE;
    return IntStream.range(0, cells.size())
        .filter(cell -> cell != Board.CENTRE)
        .filter(
            cell ->
                Math.floorDiv(Numbers.whole(cells.get(cell)).orElse(0) - 1, perLetter)
                    == cell % Board.SIDE)
        .count();
  }
}
