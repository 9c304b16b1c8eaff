/** Words, the feedback on a guess, and what follows from it. */
@NullMarked
package arcade.lingo.internal.clues;

import org.jspecify.annotations.NullMarked;
