/**
 * What the arcade's own games and its host share. It is promised to nobody, and may change in any
 * release.
 */
@NullMarked
package arcade.kit;

import org.jspecify.annotations.NullMarked;
