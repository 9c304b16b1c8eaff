/** The command line: from arguments to the thing that was asked for, and its exit status. */
@NullMarked
package arcade.internal.cli;

import org.jspecify.annotations.NullMarked;
