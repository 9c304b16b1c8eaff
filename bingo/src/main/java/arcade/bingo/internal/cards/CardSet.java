package arcade.bingo.internal.cards;

import arcade.spi.Names;
import arcade.spi.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The cards in play.
 *
 * @param name the name of the deck or the file
 * @param players the names of the first cards; one among them with no owner has its own title
 */
public record CardSet(Kind kind, String name, Balls balls, List<Card> cards, List<String> players) {
  /** Where the cards come from. */
  public enum Kind {
    /** The two fixed cards. */
    CLASSIC,
    /** A named deck. */
    DECK,
    /** A file. */
    FILE
  }

  /** The two fixed cards. */
  public static CardSet classic(List<String> players) {
    List<String> names = new ArrayList<>(players);
    while (names.size() < 2) {
      String usual = "Player" + (names.size() + 1);
      names.add(names.stream().anyMatch(usual::equalsIgnoreCase) ? "Player1" : usual);
    }
    return new CardSet(Kind.CLASSIC, "", Balls.TWENTY_FIVE, Deck.classic(), names);
  }

  /** The first cards of a deck. */
  public static CardSet deck(String name, Balls balls, int count, List<String> players) {
    return new CardSet(Kind.DECK, name, balls, Deck.cards(name, balls, count), players);
  }

  /** This set with only the sold cards. */
  public CardSet only(CardRanges sold) {
    return new CardSet(kind, name, balls, sold.among(cards), players);
  }

  /** Whether some cards of a deck are left out, below the highest in play. */
  public boolean hasGaps() {
    return kind == Kind.DECK
        && !cards.isEmpty()
        && cards.get(cards.size() - 1).number() > cards.size();
  }

  /** Who wins with the card at an index: a player, or "Card 17". */
  public String holder(int index) {
    return index < players.size() ? players.get(index) : cards.get(index).title();
  }

  /** Whether the card at an index belongs to someone. */
  public boolean isNamed(int index) {
    return index < players.size()
        && (kind != Kind.FILE || !players.get(index).equals(cards.get(index).title()));
  }

  /** The indexes of the cards that belong to someone. */
  public IntStream named() {
    return IntStream.range(0, players.size()).filter(this::isNamed);
  }

  /** What stands above the card at an index. */
  public String heading(int index) {
    return holder(index) + (isNamed(index) ? "'s Card:" : ":");
  }

  /** The index of the card with this number, or this player's name. */
  public Optional<Integer> find(String typed) {
    OptionalInt number = Numbers.whole(typed);
    String name = Names.composed(typed);
    return IntStream.range(0, cards.size())
        .boxed()
        .filter(
            i ->
                number.isEmpty()
                    ? holder(i).equalsIgnoreCase(name)
                    : number.getAsInt() == cards.get(i).number())
        .findFirst();
  }

  /** Says which cards these are, so that a wrong deck is noticed. */
  public String origin() {
    return switch (kind) {
      case CLASSIC -> "The classic cards";
      case DECK -> "Deck " + name;
      case FILE -> "Cards from " + name;
    };
  }
}
