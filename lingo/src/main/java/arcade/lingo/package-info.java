/** Lingo's entry point. */
@NullMarked
package arcade.lingo;

import org.jspecify.annotations.NullMarked;
