/**
 * What makes the classic game. Read {@code Knowledge}, {@code Clue}, {@code DealtBoard} and {@code
 * Draw}, in that order.
 */
@NullMarked
package arcade.lingo.internal.classic;

import org.jspecify.annotations.NullMarked;
