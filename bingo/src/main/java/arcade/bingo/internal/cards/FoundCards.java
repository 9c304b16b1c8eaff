package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.kit.Numbers;
import arcade.spi.Board;
import arcade.spi.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The cards that have been read from a file so far, and the number and name of the next. */
final class FoundCards {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(?:(?:(?:bingo )?card|ticket)\\W*(?:no|nr|number)?\\W*|no\\W+|#)(\\d{1,9})(?:\\W.*)?|(\\d{1,9})[.:)]?");

  private final Map<Integer, Card> cards = new LinkedHashMap<>();
  private final List<String> owners = new ArrayList<>();
  private int number = 1;
  private String owner = "";

  /** The card's number in a line such as "Card 7". */
  static OptionalInt label(String line) {
    Matcher label = LABEL.matcher(line);
    return label.matches()
        ? OptionalInt.of(Integer.parseInt(requireNonNullElse(label.group(1), label.group(2))))
        : OptionalInt.empty();
  }

  /** The card's number in a cell that must have one. */
  static int numberIn(String cell, int line) {
    int number = Numbers.whole(cell).orElse(-1);
    if (number < 0 || number == Integer.MAX_VALUE) {
      throw new Fault(message("file.card-number", line, cell));
    }
    return number;
  }

  /** The number of the card that is being read. */
  int number() {
    return number;
  }

  void setNumber(int stated) {
    number = stated;
  }

  /** Names the card that is being read, unless it has a name. */
  void offerOwner(String name) {
    if (owner.isEmpty()) {
      owner = name;
    }
  }

  /** Adds the card that ends on a line. */
  void add(Board board, int line) {
    if (cards.size() == Card.MOST) {
      throw new Fault(message("file.too-many", line, Card.MOST));
    }
    if (cards.putIfAbsent(number, new Card(number, board)) != null) {
      throw new Fault(message("file.same-number", line, number));
    }
    owners.add(owner);
    owner = "";
    number++;
  }

  /** All the cards, in the order of the file. There must be one. */
  OwnCards all(Balls balls) {
    if (cards.isEmpty()) {
      throw new Fault(message(balls.shape(), "file.no-cards"));
    }
    return new OwnCards(balls, List.copyOf(cards.values()), owners);
  }
}
