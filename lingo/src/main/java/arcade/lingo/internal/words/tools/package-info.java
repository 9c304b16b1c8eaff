/** The tools that list the secrets and make a challenge. */
@NullMarked
package arcade.lingo.internal.words.tools;

import org.jspecify.annotations.NullMarked;
