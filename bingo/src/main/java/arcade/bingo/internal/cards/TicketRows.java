package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Ticket;
import arcade.spi.Board;
import arcade.spi.Fault;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rows of one ticket as they are read from a file, each held to the rules of a ticket. */
final class TicketRows {
  private static final int COLUMNS = Ticket.SHAPE.columns();

  private final List<Integer> cells = new ArrayList<>();

  /** For each column, the number that was put there last; 0 while it has none. */
  private final int[] above = new int[COLUMNS];

  int count() {
    return cells.size() / COLUMNS;
  }

  /**
   * Adds the numbers of one row, from a line of the file.
   *
   * @throws Fault if the ticket can't have that row
   */
  void add(List<Integer> numbers, int line, int ticket) {
    if (numbers.size() != Ticket.IN_A_ROW) {
      throw new Fault(message("file.ticket-numbers", line, numbers.size()));
    }
    List<Integer> row = new ArrayList<>(Collections.nCopies(COLUMNS, Board.BLANK));
    int left = 0;
    for (int ball : numbers) {
      if (ball < 1 || ball > Ticket.BALLS) {
        throw new Fault(message("file.range", line, ball, Ticket.BALLS));
      }
      int column = Ticket.column(ball);
      if (left > 0 && column <= Ticket.column(left)) {
        throw new Fault(message("file.ticket-across", line, ball, left));
      }
      if (ball <= above[column]) {
        throw new Fault(message("file.ticket-down", line, ball, above[column], ticket));
      }
      row.set(column, ball);
      above[column] = ball;
      left = ball;
    }
    cells.addAll(row);
  }

  /**
   * The ticket, which ends on a line.
   *
   * @throws Fault if it has an empty column
   */
  Board board(int line, int ticket) {
    int empty = Ints.indexOf(above, 0);
    if (empty >= 0) {
      throw new Fault(message("file.ticket-column", line, ticket, empty + 1));
    }
    return Board.of(Ticket.SHAPE, cells);
  }
}
