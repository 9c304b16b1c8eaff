/** The words and pictures of the show and the final. */
@NullMarked
package arcade.lingo.internal.show;

import org.jspecify.annotations.NullMarked;
