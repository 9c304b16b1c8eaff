package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * The settings that change how a game goes.
 *
 * @param words how many words each player gets; none if the game is the final alone
 * @param polite whether offensive guesses are refused
 * @param clock the seconds for each guess; 0 for no clock
 * @param spare the words of a list that are left once each player has as many; they come last
 * @param isFinalForPeople whether the best of the people plays any final, even if a computer won
 * @param areSpareOpen whether those words score, as they do from deal version 5
 * @param countsWords whether the score is the words solved, and not the Lingos
 */
public record Options(
    int words,
    boolean hardMode,
    boolean tiebreak,
    boolean polite,
    int clock,
    int spare,
    boolean isFinalForPeople,
    boolean areSpareOpen,
    boolean countsWords) {
  /** The most words for each seat. */
  public static final int MOST_WORDS = 50;

  /** Checks the numbers. */
  public Options {
    checkArgument(words >= 0 && words <= MOST_WORDS && clock >= 0 && spare >= 0);
  }
}
