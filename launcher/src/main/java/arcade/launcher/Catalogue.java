package arcade.launcher;

import arcade.spi.Messages;

/** The menu's messages. */
final class Catalogue {
  private static final Messages MESSAGES = Messages.of(Catalogue.class);

  private Catalogue() {}

  static String message(String key, Object... values) {
    return MESSAGES.say(key, values);
  }
}
