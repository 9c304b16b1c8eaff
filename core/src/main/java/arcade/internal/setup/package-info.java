/** Sets a game or a tool up: by a form where someone is there, and by questions in a pipe. */
@NullMarked
package arcade.internal.setup;

import org.jspecify.annotations.NullMarked;
