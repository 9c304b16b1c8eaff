/**
 * What a game implements and what the host hands it: the arcade's only public API. A game is rules,
 * not a loop: it never reads input, prints or asks the clock.
 *
 * <p>A new game needs only these: {@link arcade.spi.Plugin} and {@link arcade.spi.Game} to deal
 * from {@link arcade.spi.Settings}; an {@link arcade.spi.OpenState} with its {@link
 * arcade.spi.Status}; and {@link arcade.spi.Text} to show it.
 *
 * <p>The rest are extras, each of which {@code docs/writing-a-game.md} names beside its use.
 */
@NullMarked
package arcade.spi;

import org.jspecify.annotations.NullMarked;
