package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * The balls in the cage, numbered from 1.
 *
 * @param items what each ball stands for; none if the balls are plain numbers
 */
public record Balls(int count, List<Item> items) {
  /** 1 to 25, every one of them on every card. */
  public static final Balls TWENTY_FIVE = new Balls(25, List.of());

  /** 1 to 75, fifteen to each letter of BINGO. */
  public static final Balls SEVENTY_FIVE = new Balls(75, List.of());

  /** The most balls in any cage. */
  public static final int MOST = 1000;

  /** The columns' letters. */
  public static final String LETTERS = "BINGO";

  /** Checks the count. */
  public Balls {
    items = List.copyOf(items);
    checkArgument(
        items.isEmpty()
            ? count == 25 || count == 75
            : count == items.size() && count >= Board.CELLS - 1 && count <= MOST);
  }

  /** The set of 25 or of 75. */
  public static Balls of(int count) {
    return new Balls(count, List.of());
  }

  /** Whether each ball has the letter of a column. */
  public boolean areLettered() {
    return !areItems() && count == SEVENTY_FIVE.count;
  }

  /** Whether the balls stand for items. */
  public boolean areItems() {
    return !items.isEmpty();
  }

  /** A fifth of the balls, from 0 to 4: with 75, those of one letter. */
  public List<Integer> fifth(int index) {
    int size = count / Board.SIDE;
    return all().subList(index * size, (index + 1) * size);
  }

  /** A new list of the balls, in order. */
  public List<Integer> all() {
    List<Integer> all = new ArrayList<>(count);
    for (int ball = 1; ball <= count; ball++) {
      all.add(ball);
    }
    return all;
  }

  /** What a ball stands for, and how it is called. */
  public Item item(int ball) {
    if (areItems()) {
      return items.get(ball - 1);
    }
    String letter = areLettered() ? "" + LETTERS.charAt((ball - 1) / (count / Board.SIDE)) : "";
    return new Item(letter + ball, letter + ball);
  }

  /** A ball's name: B12, 12 or its item. */
  public String label(int ball) {
    return item(ball).text();
  }

  /** What is printed in a cell of a card: its number, its item or FREE. */
  public String printed(Card card, int cell) {
    int ball = card.board().number(cell);
    return ball == Board.FREE ? "FREE" : areItems() ? label(ball) : Integer.toString(ball);
  }
}
