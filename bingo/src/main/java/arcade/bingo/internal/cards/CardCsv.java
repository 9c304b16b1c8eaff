package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.Face;
import arcade.spi.Board;
import arcade.spi.Shape;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cards one to a row, as saved games keep those of a file. */
public final class CardCsv {

  private CardCsv() {}

  /** The CSV of these cards, which {@code --card-file} reads too. */
  public static String write(List<Card> cards) {
    StringBuilder csv =
        new StringBuilder(
            header(cards.isEmpty() ? Shape.USUAL : cards.get(0).board().shape()) + "\n");
    for (Card card : cards) {
      csv.append(card.number());
      for (int ball : card.board().cells()) {
        csv.append(',').append(ball == Board.FREE ? Face.USUAL.free() : Integer.toString(ball));
      }
      csv.append('\n');
    }
    return csv.toString();
  }

  /**
   * The cards in exactly what {@link #write} wrote. Saved games depend on this, so it never
   * guesses.
   *
   * @throws IllegalArgumentException for any other text
   */
  public static List<Card> read(String csv, Balls balls) {
    List<Card> cards = new ArrayList<>();
    for (String line : csv.lines().skip(1).toList()) {
      List<Integer> numbers =
          Splitter.on(',').splitToStream(line.replace("FREE", "0")).map(Integer::valueOf).toList();
      List<Integer> cells = numbers.subList(1, numbers.size());
      checkArgument(cells.stream().allMatch(ball -> ball <= balls.count()), "no such ball");
      cards.add(new Card(numbers.get(0), Board.of(balls.shape(), cells)));
    }
    checkArgument(write(cards).equals(csv), "these are not stored cards");
    return cards;
  }

  /** The headings of a card's number and its cells. */
  public static String header(Shape shape) {
    return "card," + String.join(",", cellNames(shape));
  }

  /** B1, I1 and so on to O5. */
  static List<String> cellNames(Shape shape) {
    int side = shape.columns();
    return IntStream.range(0, shape.cells())
        .mapToObj(cell -> Balls.LETTERS.charAt(cell % side) + "" + (cell / side + 1))
        .toList();
  }
}
