package arcade.lingo.internal.words;

/**
 * One tile of a word.
 *
 * @param tile how it is shown, in upper case
 * @param key equal for letters that match each other
 */
public record Letter(String tile, long key) {}
