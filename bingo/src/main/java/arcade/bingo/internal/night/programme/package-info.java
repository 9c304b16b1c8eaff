/** Evenings that are planned ahead: their files, their store and their editor. */
@NullMarked
package arcade.bingo.internal.night.programme;

import org.jspecify.annotations.NullMarked;
