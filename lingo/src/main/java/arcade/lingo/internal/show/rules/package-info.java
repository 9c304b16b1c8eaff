/** The rules of the show and the final. */
@NullMarked
package arcade.lingo.internal.show.rules;

import org.jspecify.annotations.NullMarked;
