/** The rules of the game that a person marks. They hold no sentence and no scene. */
@NullMarked
package arcade.bingo.internal.marking.rules;

import org.jspecify.annotations.NullMarked;
