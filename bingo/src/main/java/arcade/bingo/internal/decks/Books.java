package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Plan;
import arcade.spi.Settings;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Books of cards. Each game has a deck of its own, named after the evening's deck and the game, and
 * book 17 is card 17 of each. So a game keeps its cards wherever it is moved in the evening.
 */
public final class Books {
  private static final String BETWEEN = ": ";

  private Books() {}

  /** The name of the deck for the game with a heading. */
  public static String deckName(Deck whole, String heading) {
    return whole.name() + BETWEEN + heading;
  }

  /** What stands above the cards of one game's deck. */
  public static String heading(String deckName) {
    String heading = StringUtils.substringAfterLast(deckName, BETWEEN);
    return heading.matches("\\d+") ? message("game.numbered", heading) : heading;
  }

  /** The same numbers and owners with a game's own cards, if it has such. */
  public static CardSet cardsFor(Plan.Game game, CardSet set) {
    if (game.deck() == null) {
      return set;
    }
    Deck deck = new Deck(game.deck(), set.balls());
    return new CardSet(deck, deck.cards(set.numbers()), set.owners());
  }

  /** The first game whose cards were never printed, though others of this deck's name were. */
  public static Optional<Plan.Game> unprinted(
      Deck whole, List<Plan.Game> games, Settings settings) {
    List<PrintedDeck> shelf = new Shelf(settings).all();
    if (!areAmong(whole.name(), shelf)
        && DeckName.read(whole.name(), shelf).among(shelf).isEmpty()) {
      return Optional.empty();
    }
    return games.stream()
        .filter(game -> !isAmong(new Deck(requireNonNull(game.deck()), whole.balls()), shelf))
        .findFirst();
  }

  /** Whether books were printed under a deck's name. */
  static boolean areAmong(String name, List<PrintedDeck> shelf) {
    return shelf.stream()
        .anyMatch(deck -> DeckName.key(deck.name()).startsWith(DeckName.key(name + BETWEEN)));
  }

  private static boolean isAmong(Deck deck, List<PrintedDeck> shelf) {
    return shelf.stream().anyMatch(printed -> printed.deck().hasTheCardsOf(deck));
  }
}
