/** The review of a saved game, guess by guess. */
@NullMarked
package arcade.lingo.internal.coach.review;

import org.jspecify.annotations.NullMarked;
