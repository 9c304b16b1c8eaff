package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Board;
import arcade.spi.Shape;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The balls in the cage, numbered from 1: plain numbers, lettered numbers, or items. */
public sealed interface Balls {
  /** The most balls in any cage. */
  int MOST = 1000;

  /** The columns' letters. */
  String LETTERS = "BINGO";

  /** The cage of 25 or 75 numbers or, if there are any, of items. */
  static Balls of(int count, List<Item> items) {
    checkArgument(items.isEmpty() ? count == 25 || count == 75 : count == items.size());
    if (!items.isEmpty()) {
      return new Items(items, Face.USUAL);
    }
    return count == 25 ? new Plain() : new Lettered();
  }

  /** How many there are. */
  int count();

  /** What a ball stands for, and how it is called. */
  Item item(int ball);

  /**
   * The cells of a new card, in reading order. Printed decks depend on this, so it never changes.
   */
  List<Integer> card(Random random);

  /** The shape of a card. */
  default Shape shape() {
    return Shape.USUAL;
  }

  /** The letters above a card's columns; none unless the balls are lettered. */
  default List<String> letters() {
    return List.of();
  }

  /** What the balls stand for; none if they are numbers. */
  default List<Item> items() {
    return List.of();
  }

  /** A ball's name: 12, B12 or its item. */
  default String label(int ball) {
    return item(ball).text();
  }

  /** A ball as a saved move. */
  default String notation(int ball) {
    return label(ball);
  }

  /** What stands for a ball on a card. */
  default String printed(int ball) {
    return ball == Board.FREE ? "FREE" : Integer.toString(ball);
  }

  /** Words for the free centre, between stars if an item is spelt like them. */
  default String apartFromItems(String centre) {
    return items().stream().anyMatch(item -> item.text().equalsIgnoreCase(centre))
        ? "*" + centre + "*"
        : centre;
  }

  /** A new list of the balls, in order. */
  default List<Integer> all() {
    return from(1, count());
  }

  /** A new list of a fifth of the balls, from 0 to 4: with 75, those of one letter. */
  default List<Integer> fifth(int index) {
    return from(index * count() / Board.SIDE + 1, (index + 1) * count() / Board.SIDE);
  }

  private static List<Integer> from(int first, int last) {
    List<Integer> balls = new ArrayList<>();
    for (int ball = first; ball <= last; ball++) {
      balls.add(ball);
    }
    return balls;
  }

  /** 1 to 25, every one of them on every card. */
  record Plain() implements Balls {
    @Override
    public int count() {
      return Board.CELLS;
    }

    @Override
    public Item item(int ball) {
      return new Item(Integer.toString(ball), Integer.toString(ball));
    }

    @Override
    public List<Integer> card(Random random) {
      return take(all(), Board.CELLS, random);
    }
  }

  /** 1 to 75, fifteen to each letter of BINGO, around a free centre. */
  record Lettered() implements Balls {
    @Override
    public int count() {
      return 75;
    }

    @Override
    public Item item(int ball) {
      String name = LETTERS.charAt((ball - 1) * Board.SIDE / count()) + Integer.toString(ball);
      return new Item(name, name);
    }

    @Override
    public List<Integer> card(Random random) {
      int[] cells = new int[Board.CELLS];
      for (int column = 0; column < Board.SIDE; column++) {
        List<Integer> numbers = take(fifth(column), Board.SIDE, random);
        for (int row = 0; row < Board.SIDE; row++) {
          cells[row * Board.SIDE + column] = numbers.get(row);
        }
      }
      cells[Board.CENTRE] = Board.FREE;
      return Ints.asList(cells);
    }

    @Override
    public List<String> letters() {
      return Splitter.fixedLength(1).splitToList(LETTERS);
    }
  }

  /** Words, phrases or answers. */
  record Items(List<Item> items, Face face) implements Balls {
    /** Checks that they fill a card. */
    public Items {
      items = List.copyOf(items);
      checkArgument(items.size() >= face.items() && items.size() <= MOST);
    }

    @Override
    public int count() {
      return items.size();
    }

    @Override
    public Item item(int ball) {
      return items.get(ball - 1);
    }

    @Override
    public List<Integer> card(Random random) {
      List<Integer> cells = take(all(), face.items(), random);
      if (face.hasFreeCentre()) {
        cells.add(Board.CENTRE, Board.FREE);
      }
      return cells;
    }

    @Override
    public Shape shape() {
      return face.shape();
    }

    /** Every item is on the cards for all to see, but they are too many to list. */
    @Override
    public String toString() {
      return count() + " items, " + face;
    }

    /** An item is quoted, so that it is never a command. */
    @Override
    public String notation(int ball) {
      return '"' + label(ball) + '"';
    }

    @Override
    public String printed(int ball) {
      return ball == Board.FREE ? face.free() : label(ball);
    }
  }

  private static List<Integer> take(List<Integer> pool, int count, Random random) {
    List<Integer> taken = new ArrayList<>();
    while (taken.size() < count) {
      taken.add(pool.remove(random.nextInt(pool.size())));
    }
    return taken;
  }
}
