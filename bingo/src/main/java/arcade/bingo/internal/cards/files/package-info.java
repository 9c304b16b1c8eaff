/** Lists of items and files of cards, as users save them. */
@NullMarked
package arcade.bingo.internal.cards.files;

import org.jspecify.annotations.NullMarked;
