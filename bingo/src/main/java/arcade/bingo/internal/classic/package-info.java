/** The two-card game. Its rules are {@code TwoCards} alone; a colon command goes to a night. */
@NullMarked
package arcade.bingo.internal.classic;

import org.jspecify.annotations.NullMarked;
