package arcade.bingo.internal.cards;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.spi.Board;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A pattern to play for.
 *
 * @param rows its drawing, with X for a cell that is needed; none for a line or two lines
 */
public record Stage(String name, List<String> rows) {
  /** Any one of the twelve lines. */
  public static final Stage LINE = new Stage("line", List.of());

  private static final Stage TWO_LINES = new Stage("two-lines", List.of());
  private static final int MOST = 20;

  /** Copies the rows. */
  public Stage {
    requireNonNull(name);
    rows = List.copyOf(rows);
  }

  /** The stages that the settings name. */
  public static List<Stage> read(Settings settings) {
    Setting names = settings.get("pattern");
    if (names.list().size() > MOST) {
      throw names.fault("a game can have at most " + MOST + " stages.");
    }
    List<Stage> stages = new ArrayList<>();
    for (String name : names.list()) {
      stages.add(named(name, settings));
    }
    return stages;
  }

  /** The masks of which a card must complete any one. */
  public List<Integer> masks() {
    if (!rows.isEmpty()) {
      String cells = String.join("", rows);
      return List.of(
          IntStream.range(0, Board.CELLS)
              .filter(cell -> cells.charAt(cell) == 'X')
              .map(cell -> 1 << cell)
              .sum());
    }
    if (name.equals(LINE.name)) {
      return Board.LINES;
    }
    checkArgument(name.equals(TWO_LINES.name), "a pattern needs a drawing");
    List<Integer> pairs = new ArrayList<>();
    for (int first = 0; first < Board.LINES.size(); first++) {
      for (int second = 0; second < first; second++) {
        pairs.add(Board.LINES.get(first) | Board.LINES.get(second));
      }
    }
    return pairs;
  }

  private static Stage named(String name, Settings settings) {
    for (Stage stage : List.of(LINE, TWO_LINES)) {
      if (stage.name.equalsIgnoreCase(name)) {
        return stage;
      }
    }
    Map<String, Setting> drawings = settings.get("patterns").members();
    for (Map.Entry<String, Setting> drawing : drawings.entrySet()) {
      if (drawing.getKey().equalsIgnoreCase(name)) {
        return new Stage(drawing.getKey(), rows(drawing.getValue()));
      }
    }
    throw settings
        .get("pattern")
        .fault(
            "there is no pattern named "
                + name
                + ".\nThe patterns are line, two-lines, "
                + String.join(", ", drawings.keySet())
                + ".");
  }

  private static List<String> rows(Setting drawing) {
    List<String> rows =
        drawing.list().stream()
            .map(row -> row.replace(" ", "").replaceAll("[x#*]", "X").replaceAll("[-_]", "."))
            .toList();
    if (rows.size() != Board.SIDE || !rows.stream().allMatch(row -> row.matches("[X.]{5}"))) {
      throw drawing.fault(
          "draw five rows of five cells, such as \"X...X\", with X for a cell that is needed.");
    }
    if (new StringBuilder(String.join("", rows)).deleteCharAt(Board.CENTRE).indexOf("X") < 0) {
      throw drawing.fault("a pattern needs an X outside the centre, which may be free.");
    }
    return rows;
  }
}
