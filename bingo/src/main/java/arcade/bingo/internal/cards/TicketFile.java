package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Ticket;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Board;
import arcade.spi.Fault;
import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads 90-ball tickets, three rows or one row to each, from among titles, headers and labels. */
final class TicketFile {
  private static final int ROWS = Ticket.SHAPE.rows();
  private static final int COLUMNS = Ticket.SHAPE.columns();
  private static final int NUMBERS = ROWS * Ticket.IN_A_ROW;
  private static final List<String> CELL_NAMES = CardCsv.cellNames(Ticket.SHAPE);

  /** A title may have a date in it, but no more numbers than this. */
  private static final int MOST_IN_A_TITLE = 2;

  private final FoundCards found = new FoundCards();
  private TicketRows rows = new TicketRows();
  private CardHeader header = CardHeader.NONE;
  private int lastLine;

  private TicketFile() {}

  /**
   * Whether a file is to be read as tickets. Every ticket has a number from 80 up, and none has a
   * free centre. Where its first lines show neither kind, the balls that were asked for decide.
   */
  static boolean isMeant(Sheet sheet, CardOptions options) {
    List<List<Integer>> head =
        sheet.head().stream().map(row -> numbers(CardFile.split(row).cells())).toList();
    boolean hasCards =
        head.stream()
            .anyMatch(row -> row.size() == Board.SIDE - 1 || row.size() >= Board.CELLS - 1);
    boolean hasTickets =
        head.stream().anyMatch(TicketFile::endsInTheLastColumn)
            || sheet.head().stream().anyMatch(row -> headerIn(row).isPresent());
    if (hasCards != hasTickets) {
      return hasTickets;
    }
    return options.balls().isPresent() && options.balls().number() == Ticket.BALLS;
  }

  /**
   * A file's tickets.
   *
   * @throws Fault that names the first line that is wrong
   */
  static OwnCards read(Sheet sheet) {
    TicketFile file = new TicketFile();
    sheet.forEach(file::read);
    file.expectNoTicketBegun();
    return file.found.all(new Balls.Ninety());
  }

  private void read(Row written) {
    String text = Numbers.narrow(String.join(" ", written.filled()));
    Row row = CardFile.split(written);
    List<Integer> numbers = numbers(row.cells());
    OptionalInt label = FoundCards.label(text);
    if (label.isPresent() && numbers.size() < Ticket.IN_A_ROW) {
      expectNoTicketBegun();
      found.setNumber(label.getAsInt());
    } else if (isTitle(row, numbers) || text.matches("(?s)#\\s.*")) {
      header = headerIn(row).orElse(header);
    } else if (!header.cells().isEmpty()) {
      readUnderHeader(row);
    } else if (numbers.size() > COLUMNS) {
      readWhole(row, numbers);
    } else {
      add(numbers, row.line());
    }
  }

  private void readUnderHeader(Row row) {
    if (header.number() >= 0) {
      found.setNumber(FoundCards.numberIn(row.cell(header.number()), row.line()));
    }
    found.offerOwner(CardHeader.cell(row, header.owner()));
    for (List<Integer> columns : Lists.partition(header.cells(), COLUMNS)) {
      add(numbers(Lists.transform(columns, row::cell)), row.line());
    }
  }

  /**
   * A ticket on one line, perhaps after a name and a number. Any blanks must be where they belong.
   */
  private void readWhole(Row row, List<Integer> numbers) {
    expectNoTicketBegun();
    List<Integer> places =
        IntStream.range(0, row.cells().size())
            .filter(place -> isBall(row.cell(place)))
            .boxed()
            .toList();
    int first = numbers.size() - NUMBERS;
    if (first < 0 || first > 1) {
      throw new Fault(message("file.ticket-numbers", row.line(), numbers.size()));
    }
    Set<Integer> starts = new HashSet<>();
    for (int index = 0; index < NUMBERS; index++) {
      int cell = index / Ticket.IN_A_ROW * COLUMNS + Ticket.column(numbers.get(first + index));
      starts.add(places.get(first + index) - cell);
    }
    boolean hasBlanks = places.get(places.size() - 1) - places.get(first) > NUMBERS;
    if (hasBlanks && starts.size() > 1) {
      throw new Fault(message("file.ticket-cells", row.line()));
    }
    if (first == 1) {
      found.setNumber(FoundCards.numberIn(row.cell(places.get(0)), row.line()));
    }
    row.cells().subList(0, places.get(first)).stream()
        .filter(CardRow::isName)
        .forEach(found::offerOwner);
    Lists.partition(numbers.subList(first, numbers.size()), Ticket.IN_A_ROW)
        .forEach(five -> add(five, row.line()));
  }

  private void add(List<Integer> numbers, int line) {
    lastLine = line;
    rows.add(numbers, line, found.number());
    if (rows.count() == ROWS) {
      found.add(rows.board(line, found.number()), line);
      rows = new TicketRows();
    }
  }

  private void expectNoTicketBegun() {
    if (rows.count() > 0) {
      throw new Fault(message("file.ticket-unfinished", lastLine, found.number(), rows.count()));
    }
  }

  /** A row of nothing but numbers is never a title, however few it has. */
  private static boolean isTitle(Row row, List<Integer> numbers) {
    return numbers.isEmpty()
        || (numbers.size() <= MOST_IN_A_TITLE && row.cells().stream().anyMatch(CardRow::isName));
  }

  private static boolean endsInTheLastColumn(List<Integer> numbers) {
    return numbers.size() >= Ticket.IN_A_ROW
        && numbers.subList(1, numbers.size()).stream()
            .anyMatch(ball -> ball <= Ticket.BALLS && Ticket.column(ball) == COLUMNS - 1);
  }

  private static Optional<CardHeader> headerIn(Row row) {
    return CardHeader.naming(CELL_NAMES, row);
  }

  private static List<Integer> numbers(List<String> cells) {
    return cells.stream()
        .filter(TicketFile::isBall)
        .map(cell -> Numbers.whole(cell).orElseThrow())
        .toList();
  }

  /** A blank may be empty, a sign or a zero. */
  private static boolean isBall(String cell) {
    return Numbers.whole(cell).orElse(0) != 0;
  }
}
