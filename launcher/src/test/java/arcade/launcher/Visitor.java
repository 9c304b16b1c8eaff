package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Takes the steps of one visit to the arcade, reading before each key, and keeps a record of what
 * was shown.
 *
 * <p>A NAME is a regular expression for the start of a menu's line or a field's label. In a TEXT of
 * several lines, a bar parts them.
 *
 * <ul>
 *   <li>{@code choose NAME} takes a line of a menu, or a link in a form.
 *   <li>{@code set NAME = TEXT} types into a field, and {@code pick NAME = TEXT} takes one of its
 *       offers.
 *   <li>{@code submit} takes a form's action, and {@code back} leaves a form or a menu.
 *   <li>{@code type TEXT} enters lines, {@code paste TEXT} pastes them, and {@code enter} enters an
 *       empty one.
 *   <li>{@code press KEY...} presses named keys on a live screen.
 *   <li>{@code screen} keeps a live screen. Lines are always kept.
 *   <li>{@code menu} keeps it, and then whatever else its lines show when they are reached.
 *   <li>{@code form} does the same with More open, and in lines has every field read out.
 * </ul>
 */
abstract class Visitor {
  /** What is kept of the visit. */
  final StringBuilder kept = new StringBuilder();

  private final Deque<String> steps;
  private final Deque<Action> actions = new ArrayDeque<>();
  private String step = "";
  private Optional<String> failure = Optional.empty();

  /** A part of a step, which is asked for keys until it gives none. */
  interface Action {
    Optional<String> keys();
  }

  Visitor(List<String> steps) {
    this.steps = new ArrayDeque<>(steps);
  }

  /** Takes in what the arcade wrote. */
  abstract void read(String news);

  /** What a step comes to; the value is what follows its equals sign, if it has one. */
  abstract List<Action> actions(String verb, String object, String value);

  /** What the user has before them now. */
  abstract String view();

  /** Ends the record. */
  abstract void leave();

  /** Runs a command line, takes every step, and gives the record. */
  final String visit(TestArcade arcade, String... arguments) {
    StringBuilder seen = new StringBuilder();
    Run run =
        arcade.converse(
            news -> {
              seen.append(news);
              read(news);
              return answer();
            },
            arguments);
    assertThat(failure).isEmpty();
    assertThat(steps).as("the steps left when the arcade ended, after:%n%s", view()).isEmpty();
    read(run.out().substring(seen.length()));
    leave();
    return kept + (run.status() == 0 ? "" : "Exit status: " + run.status() + "\n");
  }

  /** Gives up, and ends the visit. The arcade would catch an exception as a failure of its own. */
  final Optional<String> fail() {
    failure = Optional.of("Can't " + step + " at:\n" + view());
    steps.clear();
    actions.clear();
    return Optional.empty();
  }

  /** Sends each of some bursts of keys once the arcade waits. */
  static Action send(String... bursts) {
    Deque<String> left = new ArrayDeque<>(List.of(bursts));
    return () -> Optional.ofNullable(left.poll());
  }

  /** Enters the lines of a text one by one. */
  static Action type(String text) {
    return send(
        Splitter.on('|').splitToStream(text).map(line -> line + "\n").toArray(String[]::new));
  }

  /** Pastes the lines of a text, as a terminal marks them. */
  static Action paste(String text) {
    return send("\033[200~" + text.replace('|', '\n') + "\n\033[201~");
  }

  private Optional<String> answer() {
    while (!actions.isEmpty() || !steps.isEmpty()) {
      if (actions.isEmpty()) {
        step = steps.remove();
        String rest = StringUtils.substringAfter(step, " ");
        actions.addAll(
            actions(
                StringUtils.substringBefore(step, " "),
                StringUtils.substringBefore(rest, " = "),
                StringUtils.substringAfter(rest, " = ")));
      } else {
        Optional<String> keys = actions.element().keys();
        if (keys.isPresent()) {
          return keys;
        }
        actions.poll();
      }
    }
    return Optional.empty();
  }
}
