/**
 * What a game implements and what the host hands it: the arcade's only public API.
 *
 * <p>Start at {@link arcade.spi.Plugin}. A game is rules, not a loop: it never reads input, prints
 * or asks the clock.
 */
@NullMarked
package arcade.spi;

import org.jspecify.annotations.NullMarked;
