/** The two-card game, which stands alone. Start at {@code TwoCards}. */
@NullMarked
package arcade.bingo.internal.classic;

import org.jspecify.annotations.NullMarked;
