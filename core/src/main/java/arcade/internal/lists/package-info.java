/** My lists: making, changing and looking at the lists that the user keeps. */
@NullMarked
package arcade.internal.lists;

import org.jspecify.annotations.NullMarked;
