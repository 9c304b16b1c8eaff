/** What chooses among the three games, and advises their forms. */
@NullMarked
package arcade.bingo.internal.game;

import org.jspecify.annotations.NullMarked;
