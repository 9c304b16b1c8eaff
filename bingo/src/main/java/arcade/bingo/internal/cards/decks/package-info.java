/** From the settings to the cards in play, and the decks that were printed. */
@NullMarked
package arcade.bingo.internal.cards.decks;

import org.jspecify.annotations.NullMarked;
