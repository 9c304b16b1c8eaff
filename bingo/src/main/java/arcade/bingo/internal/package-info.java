/** Bingo. Nothing below this package is public API. */
@NullMarked
package arcade.bingo.internal;

import org.jspecify.annotations.NullMarked;
