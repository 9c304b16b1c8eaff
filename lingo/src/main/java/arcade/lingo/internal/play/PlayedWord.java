package arcade.lingo.internal.play;

import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.words.Word;
import java.util.List;

/**
 * A word that is over, and how it went.
 *
 * @param hints how many hints were taken
 */
public record PlayedWord(Word secret, Knowledge known, int hints, List<Slip> slips) {}
