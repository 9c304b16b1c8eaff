package arcade.lingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.lexicon.SecretPool;
import arcade.spi.Settings;

/**
 * The settings that change how a game goes.
 *
 * @param words how many words each player gets
 * @param polite whether offensive guesses are refused
 */
public record Rules(int words, boolean hardMode, boolean tiebreak, boolean polite) {
  /** Checks the number of words. */
  public Rules {
    checkArgument(words >= 1 && words <= SecretPool.MOST_ROUNDS);
  }

  static Rules read(Settings settings, int words) {
    return new Rules(
        words,
        settings.get("hard-mode").isOn(),
        settings.get("tiebreak").isOn(),
        settings.get("polite").isOn());
  }
}
