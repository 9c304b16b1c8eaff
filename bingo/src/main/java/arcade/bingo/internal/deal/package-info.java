/** What a saved game holds, in every version, and how one is made. */
@NullMarked
package arcade.bingo.internal.deal;

import org.jspecify.annotations.NullMarked;
