package arcade.spi;

import java.nio.file.Path;
import java.util.Map;

/**
 * Something that a user at the menu may want next, which a form or a tool {@linkplain
 * Settings#offer offers}.
 */
public sealed interface FollowUp {
  /** Its line on the screen. */
  String label();

  /** Gives the form that is being filled in these answers, in order. */
  record Answers(String label, Map<String, String> answers) implements FollowUp {}

  /** Opens a page in the user's browser. */
  record Open(String label, Path page) implements FollowUp {}

  /** Opens the form of one of the game's presets, with these answers in order. */
  record Play(String label, String preset, Map<String, String> answers) implements FollowUp {}

  /** The same for a preset of one of its tools. A preset with no fields runs at once. */
  record Run(String label, String tool, String preset, Map<String, String> answers)
      implements FollowUp {}
}
