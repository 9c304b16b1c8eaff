/** Cards for paper and for spreadsheets. */
@NullMarked
package arcade.bingo.internal.print;

import org.jspecify.annotations.NullMarked;
