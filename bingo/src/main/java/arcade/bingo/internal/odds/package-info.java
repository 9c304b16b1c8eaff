/** How long a game runs and how often it is shared, by simulation. */
@NullMarked
package arcade.bingo.internal.odds;

import org.jspecify.annotations.NullMarked;
