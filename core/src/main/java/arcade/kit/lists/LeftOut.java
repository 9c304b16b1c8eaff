package arcade.kit.lists;

/**
 * Something in a list that is not played.
 *
 * @param line where it is in its file, from 1
 * @param reason a few words that can follow a count, such as "repeated"
 */
public record LeftOut(int line, String text, String reason) {}
