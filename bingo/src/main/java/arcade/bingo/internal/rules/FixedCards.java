package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/** Cards that are given one by one: the two classic ones, or those of a file. */
public record FixedCards(CardSet.Kind kind, String name, Balls balls, List<Card> all)
    implements Stock {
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
