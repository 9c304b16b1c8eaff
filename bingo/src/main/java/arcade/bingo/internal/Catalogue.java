package arcade.bingo.internal;

import arcade.spi.Messages;
import arcade.spi.Phrase;

/** Bingo's messages. */
public final class Catalogue {
  /** The catalogue itself. */
  public static final Messages MESSAGES = Messages.of(Catalogue.class);

  private Catalogue() {}

  /** A message with its values put in. */
  public static String message(String key, Object... values) {
    return MESSAGES.say(key, values);
  }

  /** A phrase in words. */
  public static String message(Phrase phrase) {
    return MESSAGES.say(phrase);
  }
}
