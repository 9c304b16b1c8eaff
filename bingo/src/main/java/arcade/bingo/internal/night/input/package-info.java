/** The forgiving reader, from a typed line to a move, a reply or a refusal. */
@NullMarked
package arcade.bingo.internal.night.input;

import org.jspecify.annotations.NullMarked;
