/** The forgiving reader, from a typed line to a move or a refusal. */
@NullMarked
package arcade.lingo.internal.input;

import org.jspecify.annotations.NullMarked;
