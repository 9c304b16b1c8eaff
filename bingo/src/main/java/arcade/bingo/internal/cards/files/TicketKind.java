package arcade.bingo.internal.cards.files;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.Ticket;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Shape;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * 90-ball tickets. Only its rows decide a ticket's wins, so it needs three of five different
 * numbers, and no more.
 */
record TicketKind() implements CardKind {
  private static final int COLUMNS = Ticket.SHAPE.columns();
  private static final int CELLS = Ticket.SHAPE.cells();
  private static final int NUMBERS = Ticket.SHAPE.rows() * Ticket.IN_A_ROW;

  /** A title may have a date in it, but no more numbers than this. */
  private static final int MOST_IN_A_TITLE = 2;

  @Override
  public Shape shape() {
    return Ticket.SHAPE;
  }

  @Override
  public List<String> cells(Row row, CardHeader header, RowFacts facts) {
    int numbers = numbers(row.cells()).size();
    if (numbers == 0
        || (numbers <= MOST_IN_A_TITLE && row.cells().stream().anyMatch(SquareKind::isName))) {
      return List.of();
    }
    List<List<String>> rows = List.of(row.cells());
    if (!header.cells().isEmpty()) {
      header.tell(row, facts);
      rows = Lists.partition(header.cellsOf(row), COLUMNS);
    } else if (numbers > COLUMNS) {
      rows = whole(row, facts);
    }
    return rows.stream().flatMap(cells -> laidOut(cells, row.line()).stream()).toList();
  }

  @Override
  public int ball(String cell, int place, int line) {
    int ball = Numbers.whole(cell).orElse(0);
    if (ball < 0 || ball > Ticket.BALLS) {
      throw new Fault(message("file.range", line, cell, Ticket.BALLS));
    }
    return ball == 0 ? Board.BLANK : ball;
  }

  @Override
  public Balls balls(List<Card> cards) {
    return new Balls.Ninety();
  }

  /**
   * The rows of the tickets on one line, with or without their blanks, and perhaps after a name and
   * a number.
   */
  private static List<List<String>> whole(Row row, RowFacts facts) {
    row.cells().stream().takeWhile(SquareKind::isName).forEach(facts::owner);
    List<String> cells = row.cells().stream().dropWhile(SquareKind::isName).toList();
    boolean hasBlanks = cells.size() >= CELLS && !cells.stream().allMatch(TicketKind::isBall);
    List<String> written = hasBlanks ? cells : numbers(cells);
    int ofATicket = hasBlanks ? CELLS : NUMBERS;
    if (written.size() % ofATicket > 0 && written.size() > ofATicket && isBall(written.get(0))) {
      facts.number(written.get(0));
      written = written.subList(1, written.size());
    }
    if (numbers(written).size() != written.size() / ofATicket * NUMBERS) {
      throw new Fault(message("file.ticket-numbers", row.line(), numbers(written).size()));
    }
    return Lists.partition(
        written.subList(0, written.size() / ofATicket * ofATicket),
        hasBlanks ? COLUMNS : Ticket.IN_A_ROW);
  }

  /**
   * A row of nine cells stays as it is. In any other, each number goes as near to its own column as
   * it can.
   */
  private static List<String> laidOut(List<String> written, int line) {
    List<String> numbers = numbers(written);
    if (numbers.size() != Ticket.IN_A_ROW) {
      throw new Fault(message("file.ticket-numbers", line, numbers.size()));
    }
    if (written.size() == COLUMNS) {
      return written;
    }
    List<String> cells = new ArrayList<>(Collections.nCopies(COLUMNS, ""));
    int column = -1;
    for (int index = 0; index < numbers.size(); index++) {
      int own = Ticket.column(Numbers.whole(numbers.get(index)).orElseThrow());
      column = Ints.constrainToRange(own, column + 1, COLUMNS - numbers.size() + index);
      cells.set(column, numbers.get(index));
    }
    return cells;
  }

  private static List<String> numbers(List<String> cells) {
    return cells.stream().filter(TicketKind::isBall).toList();
  }

  /** A blank may be empty, a sign or a zero. */
  private static boolean isBall(String cell) {
    return Numbers.whole(cell).orElse(0) != 0;
  }
}
