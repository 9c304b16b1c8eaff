/** What the host prints about saved games and settings. */
@NullMarked
package arcade.internal.reports;

import org.jspecify.annotations.NullMarked;
