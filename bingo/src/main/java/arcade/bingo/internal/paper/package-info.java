/** Cards for paper and for spreadsheets. */
@NullMarked
package arcade.bingo.internal.paper;

import org.jspecify.annotations.NullMarked;
