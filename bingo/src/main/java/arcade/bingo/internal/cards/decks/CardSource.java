package arcade.bingo.internal.cards.decks;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.FixedCards;
import arcade.bingo.internal.cards.Stock;
import arcade.bingo.internal.cards.files.OwnCards;
import arcade.spi.Chance;
import java.util.List;
import java.util.Optional;

/** Where a game's cards come from. {@link CardSources} decides that once, from the settings. */
public sealed interface CardSource {
  /** The cards of a game, unless something says how many. */
  int USUAL_COUNT = 2;

  /** All the cards that can be put in play. */
  Stock stock(Chance chance);

  /** The cards in play where no setting says which, for so many players with a name. */
  default CardRanges usual(Stock stock, int players) {
    return stock.first(players == 0 ? USUAL_COUNT : Math.min(players, Card.MOST));
  }

  /** The two cards of the classic game. */
  record Fixed() implements CardSource {
    @Override
    public Stock stock(Chance chance) {
      return FixedCards.classic();
    }
  }

  /**
   * A deck, printed here or not.
   *
   * @param list where its items came from, if they were read for it
   * @param pages those of its books that were printed, if books are asked for
   */
  record Named(Deck deck, Optional<ListSource> list, List<Books.Page> pages) implements CardSource {
    @Override
    public Stock stock(Chance chance) {
      return deck;
    }

    /** All that were printed, except that the usual deck gives named players one each. */
    @Override
    public CardRanges usual(Stock stock, int players) {
      boolean isAsPrinted =
          !deck.printed().isEmpty() && (players == 0 || !deck.name().equals(Deck.USUAL_NAME));
      return isAsPrinted ? deck.printed() : CardSource.super.usual(stock, players);
    }
  }

  /** Another deck for each game. */
  record Fresh(Balls balls) implements CardSource {
    @Override
    public Stock stock(Chance chance) {
      return new Deck(Integer.toString(chance.stream("deck").nextInt(Integer.MAX_VALUE)), balls);
    }
  }

  /** The cards in a file with a name. */
  record File(String name, OwnCards own) implements CardSource {
    @Override
    public Stock stock(Chance chance) {
      return new FixedCards(CardSet.Kind.FILE, name, own.balls(), own.cards());
    }

    @Override
    public CardRanges usual(Stock stock, int players) {
      return stock.numbers();
    }
  }
}
