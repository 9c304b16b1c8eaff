/** The front end that only adds lines, in a plain voice or as speech. */
@NullMarked
package arcade.internal.frontend.line;

import org.jspecify.annotations.NullMarked;
