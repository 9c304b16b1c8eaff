package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Board;
import arcade.spi.Fault;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Reads cards, five rows or one row to each, from among titles, headers and labels. */
final class CardFile {

  private static final Splitter FIELDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;|\""))).omitEmptyStrings();

  private final Balls balls;
  private final FoundCards found = new FoundCards();

  private final Set<String> remarks = new LinkedHashSet<>();
  private final List<Integer> cells = new ArrayList<>();
  private CardHeader header = CardHeader.NONE;

  private int line;

  /** A gap after four rows is harmless if all goes well, and the likely cause if it doesn't. */
  private Optional<Fault> suspect = Optional.empty();

  /**
   * Reads a file's cards.
   *
   * @throws Fault that names the first line that is wrong
   */
  CardFile(Sheet sheet, Balls balls) {
    this.balls = balls;
    try {
      sheet.forEach(this::read);
      expectNoCardBegun();
    } catch (Fault fault) {
      throw suspect.orElse(fault);
    }
  }

  /** The cards, in the order of the file. */
  OwnCards cards() {
    return found.all(balls);
  }

  /** How the file was read, where it could have been read another way. */
  List<String> remarks() {
    return List.copyOf(remarks);
  }

  private void read(Row written) {
    String text = Numbers.narrow(String.join(" ", written.filled()));
    Row row = split(written);
    List<Integer> numbers =
        row.cells().stream().flatMap(cell -> Numbers.whole(cell).stream().boxed()).toList();
    OptionalInt label = FoundCards.label(text);
    if (label.isPresent() && numbers.size() < Board.SIDE) {
      expectNoCardBegun();
      found.setNumber(label.getAsInt());
    } else if (holdsCells(row, numbers) && !text.matches("(?s)#(\\s.*|\\d.*)")) {
      line = row.line();
      add(CardRow.of(row, header));
    } else {
      header = CardHeader.of(row).orElse(header);
      if (cells.size() == Board.CELLS - Board.SIDE && suspect.isEmpty() && row.line() == line + 1) {
        suspect = Optional.of(unfinishedCard());
      }
    }
  }

  /** A line that the file's separator left whole may have spaces, or another separator. */
  static Row split(Row row) {
    List<String> cells =
        row.filled().size() == 1
            ? FIELDS.splitToList(
                row.filled().get(0).replaceAll("(?i)free\\s+(space|square)", "FREE"))
            : row.cells();
    return new Row(
        row.line(), cells.stream().map(CharMatcher.anyOf("'[] ")::trimFrom).toList(), false);
  }

  /** A title has few numbers, and a header none, unless it counts its cells from 1 to 25. */
  private boolean holdsCells(Row row, List<Integer> numbers) {
    int filled = row.filled().size();
    if (line == 0 && filled > numbers.size() && numbers.equals(new Balls.Plain().all())) {
      return false;
    }
    boolean mostlyNumbers = numbers.size() >= 3 && 2 * numbers.size() >= filled;
    return mostlyNumbers
        || (numbers.size() == 2 && filled == 2)
        || (numbers.size() >= Board.SIDE - 1 && header.fits(row))
        || numbers.size() >= Board.CELLS / 2;
  }

  private void add(CardRow row) {
    if (!row.number().isEmpty()) {
      int number = FoundCards.numberIn(row.number(), line);
      if (number != found.number()) {
        expectNoCardBegun();
      }
      found.setNumber(number);
    }
    List<String> values = row.cells();
    if (values.size() == Board.CELLS) {
      expectNoCardBegun();
    } else if (values.size() != Board.SIDE) {
      throw fault("file.cells", values.size());
    }
    found.offerOwner(row.owner());
    row.remark().ifPresent(remarks::add);
    values.forEach(this::cell);
    if (cells.size() == Board.CELLS) {
      found.add(Board.of(cells), line);
      cells.clear();
    }
  }

  private void cell(String cell) {
    OptionalInt number = Numbers.whole(cell);
    if (cells.size() == Board.CENTRE && (CardRow.isWordless(cell) || number.orElse(1) == 0)) {
      cells.add(Board.FREE);
    } else if (number.isEmpty()) {
      throw fault(cell.isEmpty() ? "file.empty-cell" : "file.no-number", cell);
    } else if (number.getAsInt() < 1 || number.getAsInt() > balls.count()) {
      throw fault("file.range", cell, balls.count());
    } else if (cells.contains(number.getAsInt())) {
      throw fault("file.repeat", number.getAsInt(), found.number());
    } else {
      cells.add(number.getAsInt());
    }
  }

  private void expectNoCardBegun() {
    if (!cells.isEmpty()) {
      throw unfinishedCard();
    }
  }

  private Fault unfinishedCard() {
    return fault("file.unfinished", found.number(), cells.size() / Board.SIDE);
  }

  /** A fault whose message takes the line's number before these values. */
  private Fault fault(String key, Object... values) {
    return new Fault(message(key, Lists.asList(line, values).toArray()));
  }
}
