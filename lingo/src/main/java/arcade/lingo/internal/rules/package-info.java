/**
 * The steps that every format shares. They hold no sentence and no scene. Start at {@code InTurn}.
 */
@NullMarked
package arcade.lingo.internal.rules;

import org.jspecify.annotations.NullMarked;
