package arcade.bingo.internal.cards;

import arcade.spi.Board;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Deals six tickets that share the 90 balls. It starts from one legal strip, and tries a fixed
 * number of swaps that keep it legal, so it can neither hang nor fail.
 *
 * <p>Printed decks depend on every step, so nothing here may ever change.
 */
final class Strip {
  private static final int SWAPS = 2_000;
  private static final int TICKET_ROWS = Ticket.SHAPE.rows();
  private static final int COLUMNS = Ticket.SHAPE.columns();
  private static final int ROWS = Ticket.IN_A_STRIP * TICKET_ROWS;

  /** For each ball, its row of the strip, from 0 at the top. */
  private final int[] rowOf = new int[Ticket.BALLS + 1];

  /** For each row, which of its cells have a number. */
  private final boolean[][] filled = new boolean[ROWS][COLUMNS];

  /** Deals the balls round the six tickets: to their top rows, their middle rows, and so on. */
  private Strip() {
    for (int ball = 1; ball <= Ticket.BALLS; ball++) {
      int ticket = (ball - 1) % Ticket.IN_A_STRIP;
      int round = (ball - 1) / Ticket.IN_A_STRIP;
      put(ball, ticket * TICKET_ROWS + round % TICKET_ROWS);
    }
  }

  /** The tickets of a new strip, from the top. */
  static List<Board> deal(Random random) {
    Strip strip = new Strip();
    for (int swap = 0; swap < SWAPS; swap++) {
      int pair = random.nextInt(Ticket.BALLS * Ticket.BALLS);
      strip.swapIfLegal(pair / Ticket.BALLS + 1, pair % Ticket.BALLS + 1);
    }
    return IntStream.range(0, Ticket.IN_A_STRIP).mapToObj(strip::ticket).toList();
  }

  private void swapIfLegal(int one, int other) {
    int oneRow = rowOf[one];
    int otherRow = rowOf[other];
    if (Ticket.column(one) == Ticket.column(other)
        || (canMove(one, otherRow) && canMove(other, oneRow))) {
      filled[oneRow][Ticket.column(one)] = false;
      filled[otherRow][Ticket.column(other)] = false;
      put(one, otherRow);
      put(other, oneRow);
    }
  }

  /** Whether a row has room for a ball, and no ticket would be left with an empty column. */
  private boolean canMove(int ball, int row) {
    int column = Ticket.column(ball);
    int ticket = rowOf[ball] / TICKET_ROWS;
    return !filled[row][column] && (row / TICKET_ROWS == ticket || numbersIn(ticket, column) > 1);
  }

  private int numbersIn(int ticket, int column) {
    int count = 0;
    for (int row = ticket * TICKET_ROWS; row < (ticket + 1) * TICKET_ROWS; row++) {
      count += filled[row][column] ? 1 : 0;
    }
    return count;
  }

  private void put(int ball, int row) {
    rowOf[ball] = row;
    filled[row][Ticket.column(ball)] = true;
  }

  /** A ticket's balls go into its filled cells in rising order, so that each column rises. */
  private Board ticket(int ticket) {
    int[] cells = new int[Ticket.SHAPE.cells()];
    Arrays.fill(cells, Board.BLANK);
    for (int ball = 1; ball <= Ticket.BALLS; ball++) {
      if (rowOf[ball] / TICKET_ROWS == ticket) {
        int column = Ticket.column(ball);
        int row = 0;
        while (!filled[ticket * TICKET_ROWS + row][column]
            || cells[row * COLUMNS + column] != Board.BLANK) {
          row++;
        }
        cells[row * COLUMNS + column] = ball;
      }
    }
    return Board.of(Ticket.SHAPE, Ints.asList(cells));
  }
}
