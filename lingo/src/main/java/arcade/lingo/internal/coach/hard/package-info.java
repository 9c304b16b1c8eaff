/** The words that people found hard. */
@NullMarked
package arcade.lingo.internal.coach.hard;

import org.jspecify.annotations.NullMarked;
