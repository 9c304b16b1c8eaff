/** The tool that sets a computer player against every secret. */
@NullMarked
package arcade.lingo.internal.solver.bench;

import org.jspecify.annotations.NullMarked;
