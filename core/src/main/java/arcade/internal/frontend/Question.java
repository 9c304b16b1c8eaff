package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.spi.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What is asked.
 *
 * @param help the reply to {@code :help}
 * @param split the answers in a line; where it has none, the front end waits for another
 * @param choices what the arrow keys choose from on a live screen
 * @param shortcuts the answers that single keys give on an empty line of a live screen
 * @param isTurn whether it asks for a game's move, for which a clock may run
 */
public record Question(
    String prompt,
    Supplier<Text> help,
    Function<String, List<String>> split,
    Choices<?> choices,
    Map<Key.Named, String> shortcuts,
    boolean isTurn) {
  /** Stands in while nothing is asked. */
  static final Question NONE = new Question("", "");

  /** A question whose answer is a whole line, even an empty one. */
  public Question(String prompt, String help) {
    this(
        prompt,
        () -> Text.of(help),
        line -> List.of(line),
        Choices.row(List.of()),
        Map.of(),
        false);
  }

  /** The question of a game's turn. */
  public static Question turn(
      String prompt, Supplier<Text> help, Function<String, List<String>> split) {
    return new Question(prompt, help, split, NONE.choices, Map.of(), true);
  }

  /** Whether a presentation clicker can answer it: a game's turn, where Enter alone is a move. */
  boolean takesClicker() {
    return isTurn && !split.apply("").isEmpty();
  }

  Question among(Choices<?> offered) {
    return new Question(prompt, help, split, offered, shortcuts, isTurn);
  }

  /** This question, to which Escape is the answer 0. */
  public Question leftByEscape() {
    return with(Map.of(Key.Named.ESCAPE, "0"));
  }

  /** This question, where a key is an answer on an empty line; Tab types its text within a line. */
  public Question with(Map<Key.Named, String> keys) {
    return new Question(prompt, help, split, choices, keys, isTurn);
  }
}
