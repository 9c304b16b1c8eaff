/** Bingo's entry point. */
@NullMarked
package arcade.bingo;

import org.jspecify.annotations.NullMarked;
