package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.bingo.internal.classic.TwoCards;
import java.util.List;

/** Cards that are given one by one: the two classic ones, or those of a file. */
public record FixedCards(CardSet.Kind kind, String name, Balls balls, List<Card> all)
    implements Stock {
  /** The two cards of the classic game. */
  public static FixedCards classic() {
    return new FixedCards(
        CardSet.Kind.CLASSIC,
        "",
        new Balls.Plain(),
        List.of(new Card(1, TwoCards.FIRST), new Card(2, TwoCards.SECOND)));
  }

  @Override
  public CardRanges numbers() {
    return CardRanges.of(all);
  }

  @Override
  public CardRanges first(int count) {
    return CardRanges.of(all.subList(0, Math.min(count, all.size())));
  }

  @Override
  public List<Card> cards(CardRanges wanted) {
    checkArgument(numbers().encloses(wanted), "no such card");
    return wanted.among(all);
  }
}
