/** Reads the word lists that people have, in the forms that they save them in. */
@NullMarked
package arcade.lingo.internal.lists;

import org.jspecify.annotations.NullMarked;
