package arcade.internal.frontend;

import arcade.spi.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the prompter is to ask.
 *
 * @param help the reply to {@code :help}
 * @param split the answers in a line; where it has none, the prompter waits for another
 * @param clock the time for the answer, which only a live screen counts
 * @param choices what the arrow keys choose from on a live screen
 */
public record Question(
    String prompt,
    Supplier<Text> help,
    Function<String, List<String>> split,
    Optional<Countdown> clock,
    Optional<Choices<?>> choices,
    boolean isTurn) {
  /** A question whose answer is a whole line, even an empty one. */
  public Question(String prompt, String help) {
    this(
        prompt,
        () -> Text.of(help),
        line -> List.of(line),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  /** Whether a presentation clicker can answer it: a game's turn, where Enter alone is a move. */
  boolean takesClicker() {
    return isTurn && !split.apply("").isEmpty();
  }

  Question among(Choices<?> offered) {
    return new Question(prompt, help, split, clock, Optional.of(offered), isTurn);
  }
}
