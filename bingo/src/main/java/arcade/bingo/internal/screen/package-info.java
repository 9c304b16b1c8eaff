/** What the three games share on a screen. */
@NullMarked
package arcade.bingo.internal.screen;

import org.jspecify.annotations.NullMarked;
