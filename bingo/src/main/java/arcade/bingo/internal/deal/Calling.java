package arcade.bingo.internal.deal;

import arcade.spi.Settings;

/**
 * What the settings say of how the balls are called, read once.
 *
 * @param isDrawn whether the arcade draws the balls, as it does at any pace
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param claims whether winners must shout
 */
public record Calling(boolean isDrawn, int every, boolean claims) {
  private enum Caller {
    HOST,
    DRAW
  }

  /** Reads it. */
  public static Calling read(Settings settings) {
    int every = settings.get("every").isPresent() ? settings.get("every").number() : 0;
    return new Calling(
        every > 0 || settings.get("caller").choice(Caller.class) == Caller.DRAW,
        every,
        settings.get("claims").isOn());
  }
}
