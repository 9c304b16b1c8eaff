/** What helps a player to learn: hints, a review, and the words that were hard. */
@NullMarked
package arcade.lingo.internal.coach;

import org.jspecify.annotations.NullMarked;
