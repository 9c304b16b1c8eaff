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
import java.util.function.BooleanSupplier;

/** A numbered list of things to do, with a way back. */
final class Submenu {
  private final String title;
  private final List<Choice<BooleanSupplier>> lines = new ArrayList<>();

  Submenu(String title) {
    this.title = title;
  }

  /** Adds something that returns whether it was done; if it was not, the list is offered again. */
  void add(String name, String about, BooleanSupplier action) {
    lines.add(
        new Choice<>(
            Integer.toString(lines.size() + 1), Text.of(name), List.of(name), about, action));
  }

  void add(Text label, String name, BooleanSupplier action) {
    lines.add(new Choice<>(Integer.toString(lines.size() + 1), label, List.of(name), action));
  }

  void add(String name, Runnable action) {
    add(
        Text.of(name),
        name,
        () -> {
          action.run();
          return true;
        });
  }

  /** Offers the list until something is done, and returns whether it was. */
  boolean offer(Frontend frontend) {
    BooleanSupplier back = () -> false;
    Choices<BooleanSupplier> choices =
        new Choices<>("", lines, List.of(new Choice<>("0", message("back"), back)));
    while (true) {
      frontend.show(title, choices);
      BooleanSupplier chosen =
          frontend
              .asker()
              .choose(
                  new Question(message("list.prompt"), message("list.help")).leftByEscape(),
                  choices,
                  typed -> Optional.empty())
              .orElse(back);
      boolean done = chosen.getAsBoolean();
      if (done || chosen.equals(back)) {
        return done;
      }
    }
  }

  /** The same, but a list of one is not shown. */
  boolean offerUnlessAlone(Frontend frontend) {
    return lines.size() == 1 ? lines.get(0).value().getAsBoolean() : offer(frontend);
  }
}
