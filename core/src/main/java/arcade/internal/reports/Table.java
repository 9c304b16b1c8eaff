package arcade.internal.reports;

import static java.util.stream.Collectors.joining;

import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rows of cells under headings: lined up for the eye, or each with its heading for the ear. */
final class Table implements View {
  private static final int GAP = 2;

  private final List<String> headings;
  private final List<List<String>> rows = new ArrayList<>();

  /** A table with headings that are parted by bars. */
  Table(String headings) {
    this.headings = Splitter.on('|').splitToList(headings);
  }

  void add(Object... cells) {
    rows.add(Stream.of(cells).map(Object::toString).toList());
  }

  @Override
  public Text plain() {
    Text table = column(0);
    for (int column = 1; column < headings.size(); column++) {
      table = Text.columns(table.width() + GAP, List.of(table, column(column)));
    }
    return table;
  }

  @Override
  public Text spoken() {
    return Text.stack(Lists.transform(rows, this::inWords));
  }

  private Text column(int index) {
    return Text.of(Style.HEADING, headings.get(index))
        .above(Text.stack(Lists.transform(rows, row -> Text.EMPTY.plus(row.get(index)))));
  }

  private Text inWords(List<String> row) {
    return Text.EMPTY.plus(
        Streams.zip(headings.stream(), row.stream(), (heading, cell) -> heading + ": " + cell + ".")
            .collect(joining(" ")));
  }
}
