package arcade.lingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.lingo.internal.lexicon.SecretPool;
import arcade.lingo.internal.rules.Knowledge;
import arcade.spi.Allowance;
import arcade.spi.Settings;
import java.time.Duration;
import java.util.Optional;

/**
 * The settings that change how a game goes.
 *
 * @param words how many words each player gets; none if the game is the final alone
 * @param polite whether offensive guesses are refused
 * @param clock the seconds for each guess; 0 for no clock
 */
public record Rules(int words, boolean hardMode, boolean tiebreak, boolean polite, int clock) {
  private static final int LONGEST_CLOCK = 3600;

  /** Checks the numbers. */
  public Rules {
    checkArgument(words >= 0 && words <= SecretPool.MOST_ROUNDS && clock >= 0);
  }

  /** The rules that the settings give, with so many words. */
  public static Rules read(Settings settings, int words) {
    return new Rules(
        words,
        settings.get("hard-mode").isOn(),
        settings.get("tiebreak").isOn(),
        settings.get("polite").isOn(),
        settings.get("clock").number(0, LONGEST_CLOCK));
  }

  /**
   * The time for the next guess at a word, if there is a clock.
   *
   * @param firstGo whether the seat has yet to have a go, and so must say that it is ready
   */
  public Optional<Allowance> allowance(int word, Knowledge known, boolean firstGo) {
    if (clock == 0) {
      return Optional.empty();
    }
    String purpose = "word " + word + ", row " + known.rowsUsed();
    return Optional.of(
        new Allowance(
            purpose,
            Duration.ofSeconds(clock),
            Slip.TIMEOUT.notation(),
            firstGo,
            Optional.empty()));
  }
}
