/** The words and pictures of the game that a person marks. */
@NullMarked
package arcade.bingo.internal.marking.view;

import org.jspecify.annotations.NullMarked;
