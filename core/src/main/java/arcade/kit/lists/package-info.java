/** Reads the lists that people have, for both games: from text to entries and what was left out. */
@NullMarked
package arcade.kit.lists;

import org.jspecify.annotations.NullMarked;
