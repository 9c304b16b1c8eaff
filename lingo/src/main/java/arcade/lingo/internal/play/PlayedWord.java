package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;

/**
 * A word that is over, and how it went.
 *
 * @param hints how many hints were taken
 */
public record PlayedWord(Word secret, Knowledge known, int hints) {}
