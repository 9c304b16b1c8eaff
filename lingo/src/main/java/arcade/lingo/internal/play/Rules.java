package arcade.lingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Settings;

/**
 * The settings that change how a game goes.
 *
 * @param words how many words each player gets
 */
public record Rules(int words, boolean hardMode, boolean tiebreak) {
  private static final int MOST_WORDS = 10;

  /** Checks the number of words. */
  public Rules {
    checkArgument(words >= 1 && words <= MOST_WORDS);
  }

  static Rules read(Settings settings) {
    return new Rules(
        settings.get("words").number(1, MOST_WORDS),
        settings.get("hard-mode").isOn(),
        settings.get("tiebreak").isOn());
  }
}
