/** Saved games on disk: their format, and writing them so that none is lost. */
@NullMarked
package arcade.internal.saves;

import org.jspecify.annotations.NullMarked;
