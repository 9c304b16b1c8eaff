package arcade.internal.reports;

import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;

/** Lines up rows of cells under a heading. */
final class Table {
  private static final int GAP = 2;

  private final List<List<Text>> columns = new ArrayList<>();

  /** A table with headings that are parted by bars. */
  Table(String headings) {
    for (String heading : Splitter.on('|').split(headings)) {
      columns.add(new ArrayList<>(List.of(Text.of(Style.HEADING, heading))));
    }
  }

  void add(Object... cells) {
    for (int i = 0; i < cells.length; i++) {
      columns.get(i).add(Text.EMPTY.plus(cells[i].toString()));
    }
  }

  Text text() {
    Text table = Text.stack(columns.get(0));
    for (List<Text> column : columns.subList(1, columns.size())) {
      table = Text.columns(table.width() + GAP, List.of(table, Text.stack(column)));
    }
    return table;
  }
}
