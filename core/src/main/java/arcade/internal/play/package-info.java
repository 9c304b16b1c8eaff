/** The one game loop, and what surrounds it: dealing, resuming, undo and replay. */
@NullMarked
package arcade.internal.play;

import org.jspecify.annotations.NullMarked;
