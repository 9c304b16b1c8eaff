/** The rules of Lingo, and what its players see. */
@NullMarked
package arcade.lingo.internal.play;

import org.jspecify.annotations.NullMarked;
