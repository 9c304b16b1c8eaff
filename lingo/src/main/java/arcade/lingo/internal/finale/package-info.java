/** The final: two minutes of words, and then a ball for each one solved. It can follow any game. */
@NullMarked
package arcade.lingo.internal.finale;

import org.jspecify.annotations.NullMarked;
