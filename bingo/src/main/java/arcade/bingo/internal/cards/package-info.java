/** Balls, cards and winning patterns, and where they come from: decks, files and settings. */
@NullMarked
package arcade.bingo.internal.cards;

import org.jspecify.annotations.NullMarked;
