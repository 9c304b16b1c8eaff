package arcade.bingo.internal.cards.decks;

/** What cards are wanted for. Only printing makes new ones under a name that is in use. */
public enum Purpose {
  PLAYING,
  PRINTING
}
