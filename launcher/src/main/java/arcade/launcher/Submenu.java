package arcade.launcher;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/** A numbered list of things to do, with a way back. */
final class Submenu {
  private static final Question QUESTION =
      new Question("Choose by number: ", "Choose with the arrow keys or a number. 0 goes back.");

  private final String title;
  private final List<Choice<Runnable>> lines = new ArrayList<>();

  Submenu(String title) {
    this.title = title;
  }

  void add(String name, Runnable action) {
    add(Text.of(name), name, action);
  }

  void add(Text label, String name, Runnable action) {
    lines.add(new Choice<>(Integer.toString(lines.size() + 1), label, List.of(name), action));
  }

  /** Does the one thing that the user chooses, if any. */
  void offer(Prompter prompter) {
    Choices<Runnable> choices = new Choices<>(lines, List.of(new Choice<>("0", "Back", () -> {})));
    prompter.console().show(title, choices);
    prompter.choose(QUESTION, choices).ifPresent(Runnable::run);
  }
}
