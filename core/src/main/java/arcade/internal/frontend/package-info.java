/** What the front ends share: questions, choices, forms and the clock. */
@NullMarked
package arcade.internal.frontend;

import org.jspecify.annotations.NullMarked;
