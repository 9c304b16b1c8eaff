/** The menu. It finds its games at run time, and knows none by name. */
@NullMarked
package arcade.launcher;

import org.jspecify.annotations.NullMarked;
