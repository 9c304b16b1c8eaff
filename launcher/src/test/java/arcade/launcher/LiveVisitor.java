package arcade.launcher;

import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A visitor at a live screen, who gets about with the arrow keys. */
final class LiveVisitor extends Visitor {
  private static final String DOWN = "\033[B";
  private static final String RIGHT = "\033[C";
  private static final Map<String, String> KEYS =
      Map.of(
          "up", "\033[A", "down", DOWN, "right", RIGHT, "home", "\033[H", "end", "\033[F", "delete",
          "\033[3~", "escape", "\033", "tab", "\t", "space", " ", "undo", "\22");
  private static final int MOST_PRESSES = 60;

  private final Display display = new Display();
  private final Set<String> known;

  /**
   * A visitor who adds to the lines that are known, and on a round of a menu or a form keeps only
   * others.
   */
  LiveVisitor(List<String> steps, Set<String> known) {
    super(steps);
    this.known = known;
  }

  @Override
  void read(String news) {
    display.receive(news);
  }

  @Override
  List<Action> actions(String verb, String object, String value) {
    kept.append("» ")
        .append((verb + " " + object).strip())
        .append(value.isEmpty() ? "" : " = " + value)
        .append('\n');
    return switch (verb) {
      case "choose" -> List.of(reach(object), send("\n"));
      case "set" -> List.of(reach(object), send(value, "\n"));
      case "pick" -> List.of(reach(object), pressUntil(RIGHT, "‹ " + Pattern.quote(value) + " ›"));
      case "submit" -> List.of(send(KEYS.get("end"), "\n"));
      case "back" -> List.of(send(KEYS.get("escape")));
      case "type" -> List.of(type(object));
      case "enter" -> List.of(type(""));
      case "paste" -> List.of(paste(object));
      case "press" ->
          List.of(
              send(Splitter.on(' ').splitToStream(object).map(KEYS::get).toArray(String[]::new)));
      case "screen" -> List.of(this::keepScreen);
      case "menu" -> List.of(this::keepScreen, round());
      case "form" ->
          hasMore()
              ? List.of(this::keepScreen, reach("\\p{L}+…"), send("\n"), this::keepScreen, round())
              : List.of(this::keepScreen, round());
      default -> List.of(this::fail);
    };
  }

  @Override
  String view() {
    return Display.plain(String.join("\n", display.lines()));
  }

  @Override
  void leave() {
    kept.append(display.scrollback());
  }

  private boolean hasMore() {
    return view().lines().anyMatch(line -> line.matches("\\s*\\p{L}+…\\s*"));
  }

  private Action reach(String name) {
    return pressUntil(DOWN, "(?m)(^| )> *(\\w{1,2} +)?(\\+ )?(" + name + ")");
  }

  private Action pressUntil(String key, String wanted) {
    Pattern pattern = Pattern.compile(wanted);
    Action presses = send(Collections.nCopies(MOST_PRESSES, key).toArray(String[]::new));
    return () -> pattern.matcher(view()).find() ? Optional.empty() : presses.keys().or(this::fail);
  }

  private Optional<String> keepScreen() {
    kept.append(display.picture());
    display.lines().forEach(line -> known.add(wording(line)));
    return Optional.empty();
  }

  /** Goes down until a screen comes again. */
  private Action round() {
    Set<String> screens = new HashSet<>();
    return () -> {
      display.lines().stream()
          .filter(line -> known.add(wording(line)))
          .forEach(
              line ->
                  kept.append("↓ ").append(line.strip().replaceAll(" {3,}", "  ")).append('\n'));
      return screens.add(view()) ? Optional.of(DOWN) : Optional.empty();
    };
  }

  private static String wording(String line) {
    return Display.plain(line).replaceAll("[\\s>]", "");
  }
}
