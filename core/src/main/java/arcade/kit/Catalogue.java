package arcade.kit;

import arcade.spi.Messages;

/** The kit's messages, which are in the host's catalogue. */
public final class Catalogue {
  private static final Messages MESSAGES = Messages.of(Messages.class);

  private Catalogue() {}

  /** The message under a key. */
  public static String message(String key, Object... values) {
    return MESSAGES.say(key, values);
  }
}
