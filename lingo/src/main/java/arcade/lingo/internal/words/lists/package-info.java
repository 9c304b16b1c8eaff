/** Which words can be secrets and which are accepted: the built-in lists, or the user's. */
@NullMarked
package arcade.lingo.internal.words.lists;

import org.jspecify.annotations.NullMarked;
