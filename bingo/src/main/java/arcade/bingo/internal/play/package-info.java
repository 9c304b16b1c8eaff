/** The rules of Bingo, and what the caller sees. */
@NullMarked
package arcade.bingo.internal.play;

import org.jspecify.annotations.NullMarked;
