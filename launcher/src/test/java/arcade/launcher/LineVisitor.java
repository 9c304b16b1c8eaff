package arcade.launcher;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A visitor in a pipe or with a screen reader, who answers by the numbers that were read out. */
final class LineVisitor extends Visitor {
  /** How many of the last characters a failure shows. */
  private static final int REPORTED = 1000;

  private final boolean isPipe;

  /** Where in the record the menu or the form at hand begins. */
  private int page;

  LineVisitor(List<String> steps, boolean isPipe) {
    super(steps);
    this.isPipe = isPipe;
  }

  @Override
  void read(String news) {
    kept.append(news);
  }

  @Override
  List<Action> actions(String verb, String object, String value) {
    List<Action> actions =
        switch (verb) {
          case "choose" -> List.of(this::turnPage, keyOf(object));
          case "set", "pick" -> List.of(keyOf(object), type(value));
          case "submit" -> List.of(this::turnPage, type(""));
          case "back" -> List.of(this::turnPage, type("0"));
          case "type" -> List.of(type(object));
          case "enter" -> List.of(type(""));
          case "paste" -> List.of(isPipe ? type(object) : paste(object));
          case "form" -> List.of(type("?"));
          case "screen", "menu", "press" -> List.of();
          default -> List.of(this::fail);
        };
    return isPipe ? actions.stream().map(this::echoed).toList() : actions;
  }

  @Override
  String view() {
    return StringUtils.right(kept.toString(), REPORTED);
  }

  @Override
  void leave() {
    kept.append(kept.isEmpty() || kept.charAt(kept.length() - 1) == '\n' ? "" : "\n");
  }

  /** A pipe echoes nothing, so the record would not tell what was typed. */
  private Action echoed(Action action) {
    return () -> {
      Optional<String> keys = action.keys();
      keys.ifPresent(line -> kept.append("«typed:").append(line.stripTrailing()).append('»'));
      return keys;
    };
  }

  /** Types the number or the letter that a line was last given. */
  private Action keyOf(String name) {
    Pattern line = Pattern.compile("(?m)(?:^|») *(\\d+|[a-z]):? +(?:\\+ )?(?:" + name + ")");
    Optional<String> key =
        Streams.findLast(line.matcher(kept.substring(page)).results()).map(found -> found.group(1));
    return key.map(Visitor::type).orElse(this::fail);
  }

  private Optional<String> turnPage() {
    page = kept.length();
    return Optional.empty();
  }
}
