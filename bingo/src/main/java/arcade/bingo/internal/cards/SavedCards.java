package arcade.bingo.internal.cards;

import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Classic;
import arcade.spi.Attachments;
import com.google.common.collect.Streams;
import java.util.List;

/** Puts cards into a deal, by reference, and gets them out again. */
public final class SavedCards {
  private SavedCards() {}

  /** The reference to some cards. Those of a file are attached. */
  public static BingoDeal.Cards of(CardSet set, Attachments attachments) {
    if (set.kind() == CardSet.Kind.FILE && !set.cards().isEmpty()) {
      return new BingoDeal.Cards(
          set.kind(),
          set.name(),
          set.cards().size(),
          attachments.put(CardCsv.write(set.cards())),
          null);
    }
    return new BingoDeal.Cards(
        set.kind() == CardSet.Kind.FILE ? CardSet.Kind.DECK : set.kind(),
        set.name(),
        set.cards().size(),
        null,
        set.hasGaps() ? CardRanges.of(set.cards()).toString() : null);
  }

  /** The cards of a deal. */
  public static CardSet open(BingoDeal deal, Attachments attachments) {
    BingoDeal.Cards saved = deal.cards();
    return switch (saved.kind()) {
      case CLASSIC -> Classic.cards(deal.players());
      case DECK ->
          Deck.inPlay(
              saved.name(),
              deal.cage(),
              saved.sold() == null
                  ? CardRanges.upTo(saved.count())
                  : CardRanges.parse(saved.sold()),
              deal.players());
      case FILE -> {
        List<Card> cards =
            CardCsv.read(attachments.get(requireNonNull(saved.attachment())), deal.cage());
        // Deal version 2 gave a card with no owner its title as a name.
        List<String> owners =
            Streams.zip(
                    deal.players().stream(),
                    cards.stream(),
                    (name, card) -> name.equals("Card " + card.number()) ? "" : name)
                .toList();
        yield new CardSet(saved.kind(), saved.name(), deal.cage(), cards, owners);
      }
    };
  }
}
