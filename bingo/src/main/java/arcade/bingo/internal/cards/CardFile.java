package arcade.bingo.internal.cards;

import arcade.spi.Board;
import arcade.spi.Fault;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Reads cards as people type them or spreadsheets save them: five rows to a card, or a card to a
 * row, among titles, headers and labels.
 */
final class CardFile {
  private static final int LONGEST_LINE = 4096;
  private static final List<String> COUNTS =
      List.of("no", "one", "two", "three", "four", "five", "six");

  /** A spreadsheet's #REF! at the start of a row is no comment. */
  private static final Pattern COMMENT = Pattern.compile("\\s*#(\\s.*|[^\t;|,]*)");

  private final Balls balls;
  private final Map<Integer, Card> cards = new LinkedHashMap<>();
  private final List<Integer> cells = new ArrayList<>();
  private Optional<CardHeader> header = Optional.empty();
  private int line;
  private int lastRowLine;
  private int cardNumber = 1;
  private boolean cardHasGap;

  /** A gap after four rows is harmless if all goes well, and the likely cause if it doesn't. */
  private Optional<Fault> suspect = Optional.empty();

  private CardFile(Balls balls) {
    this.balls = balls;
  }

  /**
   * The cards in a file's lines.
   *
   * @throws Fault that names the first line that is wrong
   */
  static List<Card> parse(BufferedReader lines, Balls balls) throws IOException {
    CardFile file = new CardFile(balls);
    try {
      for (String text = lines.readLine(); text != null; text = lines.readLine()) {
        file.read(text);
      }
      file.expectNoCardBegun();
    } catch (Fault fault) {
      throw file.suspect.orElse(fault);
    }
    if (file.cards.isEmpty()) {
      throw new Fault("there are no cards in it. Write each as five rows of five numbers.");
    }
    return List.copyOf(file.cards.values());
  }

  private void read(String text) {
    line++;
    if (text.length() > LONGEST_LINE) {
      throw new Fault("line " + line + " is too long to be part of a card.");
    }
    CardLine split = CardLine.of(text);
    Optional<Integer> label = split.cardLabel();
    if (label.isPresent()) {
      expectNoCardBegun();
      cardNumber = label.get();
    } else if (isRow(split) && !COMMENT.matcher(text).matches()) {
      row(split);
    } else {
      CardHeader.missingColumn(split)
          .ifPresent(
              name -> {
                throw fault("the header has no column " + name);
              });
      header = CardHeader.of(split).or(() -> header);
      gap();
    }
  }

  private boolean isRow(CardLine split) {
    return split.isRow()
        || header
            .filter(columns -> columns.fits(split) && new CardLine(columns.cells(split)).isRow())
            .isPresent();
  }

  private void gap() {
    if (cells.size() == Board.CELLS - Board.SIDE && !cardHasGap && suspect.isEmpty()) {
      suspect = Optional.of(unfinishedCard());
    }
    cardHasGap = !cells.isEmpty();
  }

  private void row(CardLine row) {
    List<String> values = row.filled();
    if (header.isPresent() && header.get().fits(row)) {
      values = header.get().cells(row);
      number(header.get().cardNumber(row));
    } else if (header.isPresent()
        && header.get().cellColumns().size() != header.get().width()
        && row.cells().size() < header.get().width()) {
      throw wrongWidth(values.size(), "the header has " + header.get().width() + " columns");
    } else if (values.size() == Board.CELLS + 1) {
      number(values.get(0));
      values = values.subList(1, values.size());
    }
    if (values.size() == Board.CELLS) {
      expectNoCardBegun();
    } else if (values.size() != Board.SIDE) {
      throw wrongWidth(values.size(), "a row has five, with FREE for a free centre");
    }
    lastRowLine = line;
    values.forEach(this::cell);
    if (cells.size() == Board.CELLS) {
      finishCard();
    }
  }

  private void number(String cell) {
    if (cell.isEmpty()) {
      return;
    }
    int number =
        CardLine.number(cell)
            .filter(value -> value.signum() >= 0 && value.toString().length() <= 9)
            .orElseThrow(() -> fault(cell + " is not a card's number"))
            .intValue();
    if (number != cardNumber) {
      expectNoCardBegun();
    }
    cardNumber = number;
  }

  private void cell(String cell) {
    Optional<BigInteger> number = CardLine.number(cell);
    boolean free =
        number.map(BigInteger.ZERO::equals).orElse(cell.chars().noneMatch(Character::isDigit));
    if (free && cells.size() == Board.CENTRE) {
      cells.add(Board.FREE);
      return;
    }
    if (number.isEmpty()) {
      throw fault(
          (cell.isEmpty() ? "an empty cell" : cell)
              + " is not a number, and only the centre can be free");
    }
    if (number.get().signum() <= 0
        || number.get().compareTo(BigInteger.valueOf(balls.count())) > 0) {
      throw fault(cell + " is not from 1 to " + balls.count());
    }
    if (cells.contains(number.get().intValue())) {
      throw fault(number.get() + " is twice on card " + cardNumber);
    }
    cells.add(number.get().intValue());
  }

  private void finishCard() {
    if (cards.size() == Card.MOST) {
      throw fault("a game can have at most 10,000 cards");
    }
    if (cards.putIfAbsent(cardNumber, new Card(cardNumber, Board.of(cells))) != null) {
      throw fault("two cards have the number " + cardNumber);
    }
    cells.clear();
    cardNumber++;
    cardHasGap = false;
  }

  private void expectNoCardBegun() {
    if (!cells.isEmpty()) {
      throw unfinishedCard();
    }
  }

  private Fault unfinishedCard() {
    return new Fault(
        "line "
            + lastRowLine
            + ": card "
            + cardNumber
            + " ends after "
            + inWords(cells.size() / Board.SIDE)
            + " of its five rows.");
  }

  private Fault wrongWidth(int count, String expected) {
    return new Fault("line " + line + " has " + inWords(count) + " cells; " + expected + ".");
  }

  private Fault fault(String problem) {
    return new Fault("line " + line + ": " + problem + ".");
  }

  private static String inWords(int count) {
    return count < COUNTS.size() ? COUNTS.get(count) : Integer.toString(count);
  }
}
