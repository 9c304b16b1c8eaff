/** Cards, the balls on them and the patterns that win. It holds no sentence and reads no file. */
@NullMarked
package arcade.bingo.internal.cards;

import org.jspecify.annotations.NullMarked;
