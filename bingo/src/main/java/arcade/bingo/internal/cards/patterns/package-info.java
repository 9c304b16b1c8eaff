/** The patterns that the settings name or draw. */
@NullMarked
package arcade.bingo.internal.cards.patterns;

import org.jspecify.annotations.NullMarked;
