/**
 * The rules of Bingo. They take a move and give the next position and its events, and hold no
 * sentence and no scene. Start at {@code Classic}.
 */
@NullMarked
package arcade.bingo.internal.rules;

import org.jspecify.annotations.NullMarked;
