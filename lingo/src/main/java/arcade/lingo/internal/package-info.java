/** Lingo. Nothing below this package is public API. */
@NullMarked
package arcade.lingo.internal;

import org.jspecify.annotations.NullMarked;
