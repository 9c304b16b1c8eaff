/** The front end that redraws a whole screen. Each screen is a {@code Model} and its view. */
@NullMarked
package arcade.internal.frontend.live;

import org.jspecify.annotations.NullMarked;
