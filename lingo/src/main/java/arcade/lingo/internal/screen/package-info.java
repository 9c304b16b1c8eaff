/** Lingo on a terminal, at any size. It draws what it is handed, and knows no rules. */
@NullMarked
package arcade.lingo.internal.screen;

import org.jspecify.annotations.NullMarked;
