/** The computer players, and the search behind the expert. They never see a secret. */
@NullMarked
package arcade.lingo.internal.solver;

import org.jspecify.annotations.NullMarked;
