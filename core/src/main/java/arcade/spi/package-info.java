/**
 * What a game implements and what the host hands it: the arcade's only public API. A game is rules,
 * not a loop: it never reads input, prints or asks the clock.
 *
 * <p>A new game needs only these: {@link arcade.spi.Plugin} and {@link arcade.spi.Game} to deal
 * from {@link arcade.spi.Settings}; an {@link arcade.spi.OpenState} with its {@link
 * arcade.spi.Status}; and {@link arcade.spi.Text} to show it.
 *
 * <p>The rest are extras:
 *
 * <ul>
 *   <li>for secrets or free typing: {@code State}, {@code View}, {@code Input} and {@code Step};
 *   <li>for chance, computers and time: {@code Chance}, {@code Player} and {@code Allowance};
 *   <li>for a larger screen: {@code Canvas}, {@code Layout}, {@code Tile}, {@code Banner}, {@code
 *       Board} and {@code Scene};
 *   <li>for words and statistics: {@code Messages}, {@code Phrase} and {@code Standing};
 *   <li>for files and commands: {@code TextFile}, {@code Sheet}, {@code Attachments} and {@code
 *       Tool}.
 * </ul>
 */
@NullMarked
package arcade.spi;

import org.jspecify.annotations.NullMarked;
