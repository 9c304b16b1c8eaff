/** Words as tiles, in any alphabet. */
@NullMarked
package arcade.lingo.internal.words;

import org.jspecify.annotations.NullMarked;
