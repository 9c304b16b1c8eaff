/** Lingo as on television: control, slips, bonus letters, and a hopper with red balls. */
@NullMarked
package arcade.lingo.internal.show;

import org.jspecify.annotations.NullMarked;
