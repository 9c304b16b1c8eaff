package arcade.launcher;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a terminal shows of the escapes that it is sent, as text with its styles marked:
 * «newest:so».
 */
final class Display {
  private static final Pattern PART = Pattern.compile("\033\\[([\\d;?]*)([A-Za-z])|[^\033]+");
  private static final Pattern MARK = Pattern.compile("«[\\w;-]+:([^»]*)»");

  /** A name for each set of attributes. Any other set is marked by its numbers. */
  private static final Map<String, String> STYLES =
      Map.ofEntries(
          Map.entry("0;1", "bold"),
          Map.entry("0;2", "muted"),
          Map.entry("0;1;7", "newest"),
          Map.entry("0;1;38;5;166", "warning"),
          Map.entry("0;38;5;16;48;5;40", "green"),
          Map.entry("0;38;5;16;48;5;220", "yellow"),
          Map.entry("0;38;5;16;48;5;208", "orange"),
          Map.entry("0;38;5;16;48;5;117", "sky"),
          Map.entry("0;38;5;231;48;5;240", "grey"),
          Map.entry("0;38;5;231;48;5;25", "blue"),
          Map.entry("0;38;5;231;48;5;160", "red"));

  private final SortedMap<Integer, String> rows = new TreeMap<>();
  private final StringBuilder scrollback = new StringBuilder();
  private String style = "";
  private String cursor = "1;1";
  private boolean showsCursor;
  private boolean isUpdating;
  private boolean startsRow;

  /** Takes what the program wrote next. */
  void receive(String escapes) {
    for (Matcher part = PART.matcher(escapes); part.find(); ) {
      if (part.group(2) == null) {
        write(style.isEmpty() ? part.group() : "«" + style + ":" + part.group() + "»");
      } else {
        obey(part.group(1), part.group(2));
      }
    }
  }

  /** The lines of the screen, with their marks. */
  List<String> lines() {
    return rows.values().stream().map(String::stripTrailing).toList();
  }

  /**
   * The screen over a rule that tells where the cursor is. A run of blank lines is only counted.
   */
  String picture() {
    String lines =
        Pattern.compile("(?m)^\n{2,}")
            .matcher(String.join("\n", lines()) + "\n")
            .replaceAll(blank -> "⋮ " + blank.group().length() + "\n");
    return lines + Strings.padEnd(showsCursor ? "~~ cursor " + cursor + " " : "", 80, '~') + "\n";
  }

  /** What was written outside any screen, and so stays when the program ends. */
  String scrollback() {
    return scrollback.toString();
  }

  /** A text without its marks. */
  static String plain(String marked) {
    return MARK.matcher(marked).replaceAll("$1");
  }

  private void obey(String numbers, String command) {
    switch (command) {
      case "H" -> {
        cursor = numbers;
        startsRow = true;
      }
      case "K" -> write("");
      case "m" -> style = numbers.equals("0") ? "" : STYLES.getOrDefault(numbers, numbers);
      default -> {
        if (numbers.equals("?25")) {
          showsCursor = command.equals("h");
        } else if (numbers.equals("?2026")) {
          isUpdating = command.equals("h");
        }
      }
    }
  }

  private void write(String text) {
    if (!isUpdating) {
      scrollback.append(text);
      return;
    }
    int row = Integer.parseInt(cursor.substring(0, cursor.indexOf(';')));
    rows.put(row, startsRow ? text : rows.get(row) + text);
    startsRow = false;
  }
}
