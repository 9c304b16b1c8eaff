package arcade.launcher;

import static arcade.launcher.Catalogue.message;

import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.Question;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A numbered list of things to do, with a way back. */
final class Submenu {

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
  void offer(Frontend frontend) {
    Choices<Runnable> choices =
        new Choices<>("", lines, List.of(new Choice<>("0", message("back"), () -> {})));
    frontend.show(title, choices);
    frontend
        .choose(
            new Question(message("list.prompt"), message("list.help")),
            choices,
            typed -> Optional.empty())
        .ifPresent(Runnable::run);
  }
}
