/** A Bingo night as the host plays it: any cards, several prizes, and one game after another. */
@NullMarked
package arcade.bingo.internal.night;

import org.jspecify.annotations.NullMarked;
