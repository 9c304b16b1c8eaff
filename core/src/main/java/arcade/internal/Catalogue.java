package arcade.internal;

import arcade.spi.Messages;

/** The host's messages. */
public final class Catalogue {
  /** The catalogue itself. */
  public static final Messages MESSAGES = Messages.of(Messages.class);

  private Catalogue() {}

  /** A message with its values put in. */
  public static String message(String key, Object... values) {
    return MESSAGES.say(key, values);
  }
}
