package arcade.bingo.internal.cards;

import java.util.List;

/** All the cards that can be put in play. A game and its evening hold theirs. */
public interface Stock {
  /** Where the cards come from. */
  CardSet.Kind kind();

  /** The name of the deck or the file. */
  String name();

  /** What stands on the cards. */
  Balls balls();

  /** The numbers of all the cards. */
  CardRanges numbers();

  /** The numbers of the first so many cards, or of all if there are fewer. */
  CardRanges first(int count);

  /** The cards with these numbers, which it must have. */
  List<Card> cards(CardRanges wanted);

  /** Those of some cards that nobody can hold, as far as that is known. */
  default CardRanges unprinted(CardRanges wanted) {
    return CardRanges.NONE;
  }
}
