/** Lingo's commands besides play. */
@NullMarked
package arcade.lingo.internal.tools;

import org.jspecify.annotations.NullMarked;
