package arcade.bingo.internal.marking.rules;

import static com.google.common.base.Preconditions.checkArgument;

/** What can happen in a game that a person marks. */
public sealed interface RaceMove {
  /** Stands for the ball of a text that names none. */
  int NO_BALL = 0;

  /** The person tries to mark a ball. */
  record Mark(int ball) implements RaceMove {}

  /** Whoever is to move shouts. */
  record Shout() implements RaceMove {}

  /** The time for a ball is up. */
  record TimeUp() implements RaceMove {}

  /** The one form in which it is saved. */
  default String notation() {
    if (this instanceof Mark mark) {
      return "mark " + mark.ball();
    }
    return this instanceof Shout ? "bingo" : "time";
  }

  /**
   * A saved move.
   *
   * @throws IllegalArgumentException if the text is none
   */
  static RaceMove parse(String saved) {
    RaceMove move =
        switch (saved) {
          case "bingo" -> new Shout();
          case "time" -> new TimeUp();
          default -> new Mark(Integer.parseUnsignedInt(saved.replaceFirst("^mark ", "")));
        };
    checkArgument(move.notation().equals(saved), "%s is no move", saved);
    return move;
  }
}
