package arcade.kit;

import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws counts as horizontal bars. */
public final class BarChart {
  private static final int LONGEST_BAR = 40;

  private BarChart() {}

  /** A line for each count, in the map's order: its label, the count and its bar. */
  public static Text of(Map<String, Long> counts) {
    long most = counts.values().stream().reduce(1L, Math::max);
    int labelWidth = counts.keySet().stream().mapToInt(String::length).reduce(1, Math::max);
    String format = "  %" + labelWidth + "s  %" + Long.toString(most).length() + "d";
    List<Text> lines = new ArrayList<>();
    counts.forEach(
        (label, count) -> {
          Text line = Text.of(String.format(Locale.ROOT, format, label, count));
          int length = (int) Math.ceil((double) LONGEST_BAR * count / most);
          lines.add(length <= 0 ? line : line.plus("  ").plus(Style.MARKED, "#".repeat(length)));
        });
    return Text.stack(lines);
  }
}
