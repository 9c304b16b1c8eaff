/** The process's streams: the one reader of the keyboard, and the painter of text. */
@NullMarked
package arcade.internal.console;

import org.jspecify.annotations.NullMarked;
