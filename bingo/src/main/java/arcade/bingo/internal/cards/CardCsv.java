package arcade.bingo.internal.cards;

import arcade.spi.Board;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;

/** Writes cards one to a row. It holds no text of the user's, so no cell can become a formula. */
public final class CardCsv {
  private CardCsv() {}

  /** The CSV of these cards, which {@code --card-file} reads back. */
  public static String write(List<Card> cards) {
    StringBuilder csv = new StringBuilder("card," + String.join(",", cellNames()) + "\n");
    for (Card card : cards) {
      csv.append(card.number());
      for (int cell = 0; cell < Board.CELLS; cell++) {
        csv.append(',').append(card.printed(cell));
      }
      csv.append('\n');
    }
    return csv.toString();
  }

  /** The cards in what {@link #write} wrote. */
  public static List<Card> read(String csv, Balls balls) {
    try {
      return CardFile.parse(new BufferedReader(new StringReader(csv)), balls);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** B1, I1 and so on to O5. */
  static List<String> cellNames() {
    return IntStream.range(0, Board.CELLS)
        .mapToObj(cell -> Balls.LETTERS.charAt(cell % Board.SIDE) + "" + (cell / Board.SIDE + 1))
        .toList();
  }
}
