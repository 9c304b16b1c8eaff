/**
 * The rules of a Bingo night. They take a move and give the next position and its events, and hold
 * no sentence and no scene. Start at {@code Referee}.
 */
@NullMarked
package arcade.bingo.internal.night.rules;

import org.jspecify.annotations.NullMarked;
