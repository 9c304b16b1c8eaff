/** The game that a person marks against computers, as the host plays it. */
@NullMarked
package arcade.bingo.internal.marking;

import org.jspecify.annotations.NullMarked;
