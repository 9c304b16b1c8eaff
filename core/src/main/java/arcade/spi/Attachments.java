package arcade.spi;

/** Large inputs that a game goes on needing, such as a word list, stored once beside the saves. */
public interface Attachments {
  /** Keeps the text with this game, and returns the key to put in the deal. */
  String put(String text);

  /**
   * The text kept under a key.
   *
   * @throws Fault if it is gone or damaged
   */
  String get(String key);
}
