/** The process's keyboard and terminal: the one {@code Scanner}, and all use of JLine. */
@NullMarked
package arcade.internal.terminal;

import org.jspecify.annotations.NullMarked;
