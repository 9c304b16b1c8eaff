/** Where the host talks to people: the one prompter, over plain lines or a live screen. */
@NullMarked
package arcade.internal.frontend;

import org.jspecify.annotations.NullMarked;
