/** Joins the rules, the reader and the view into a game for the host. */
@NullMarked
package arcade.bingo.internal.game;

import org.jspecify.annotations.NullMarked;
