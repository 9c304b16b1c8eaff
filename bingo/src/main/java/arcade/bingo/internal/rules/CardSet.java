package arcade.bingo.internal.rules;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The cards in play.
 *
 * @param name the name of the deck or the file
 * @param players the owners of the first cards, with an empty name for a card that has none
 */
public record CardSet(Kind kind, String name, Balls balls, List<Card> cards, List<String> players) {
  /** Where the cards come from: the two fixed ones, a named deck, or a file. */
  public enum Kind {
    CLASSIC,
    DECK,
    FILE
  }

  /** Whether some cards of a deck are left out, below the highest in play. */
  public boolean hasGaps() {
    return kind == Kind.DECK
        && !cards.isEmpty()
        && cards.get(cards.size() - 1).number() > cards.size();
  }

  /** Whether the card at an index belongs to someone. */
  public boolean isNamed(int index) {
    return index < players.size() && !players.get(index).isEmpty();
  }

  /** The indexes of the cards that belong to someone. */
  public IntStream named() {
    return IntStream.range(0, players.size()).filter(this::isNamed);
  }

  /** Who holds the card at an index, in no language: its owner, or "#17". */
  public String holder(int index) {
    return isNamed(index) ? players.get(index) : "#" + cards.get(index).number();
  }

  /** The index of the card with a number. */
  public OptionalInt find(int number) {
    return IntStream.range(0, cards.size())
        .filter(index -> cards.get(index).number() == number)
        .findFirst();
  }
}
