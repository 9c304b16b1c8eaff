/** Finds the games, wires each one, and keeps one game's failure from the others. */
@NullMarked
package arcade.internal.plugins;

import org.jspecify.annotations.NullMarked;
