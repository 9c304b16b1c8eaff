/** Deals a game of Lingo, and starts it in the format that was dealt. */
@NullMarked
package arcade.lingo.internal.game;

import org.jspecify.annotations.NullMarked;
