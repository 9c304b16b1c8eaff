/** The conversation with the user: plain output, or a live screen as model, update and view. */
@NullMarked
package arcade.internal.frontend;

import org.jspecify.annotations.NullMarked;
