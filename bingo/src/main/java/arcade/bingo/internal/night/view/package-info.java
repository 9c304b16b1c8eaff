/** How a game is told and shown: the narrator, the animator and the pictures. */
@NullMarked
package arcade.bingo.internal.night.view;

import org.jspecify.annotations.NullMarked;
