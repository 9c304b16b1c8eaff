package arcade.lingo.internal.play;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Word;

/**
 * One player's attempt at one word.
 *
 * @param hints how many hints were taken
 */
public record Round(Word secret, Knowledge known, int hints) {}
