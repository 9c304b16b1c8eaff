package arcade.lingo.internal.play;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A way to lose a row without getting feedback. Its notation is a move. */
public enum Slip {
  /** The player gives up the guess. */
  PASS(":pass", "%s passes."),
  /** The clock runs out. */
  TIMEOUT(":timeout", "Time is up for %s."),
  /** In the show, the guess is not an accepted word. */
  NO_WORD(":no-word", "%s's guess is not a word."),
  /** In the show, the guess does not start with the given letter. */
  WRONG_START(":wrong-start", "%s's guess has the wrong first letter.");

  private final String notation;
  private final String wording;

  Slip(String notation, String wording) {
    this.notation = notation;
    this.wording = wording;
  }

  /** The slip that a move is, if it is one. */
  public static Optional<Slip> of(String move) {
    return Stream.of(values()).filter(slip -> slip.notation.equals(move)).findFirst();
  }

  /** What was typed for a move, as far as a save has kept it. */
  public static List<String> spellings(String move) {
    return List.of(
        of(move).filter(slip -> slip != PASS).isPresent()
            ? ""
            : StringUtils.substringBefore(move, ' '));
  }

  /** Its move. */
  public String notation() {
    return notation;
  }

  /** What is said when a player makes it. */
  public String by(String name) {
    return wording.formatted(name);
  }
}
