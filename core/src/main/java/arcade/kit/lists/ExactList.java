package arcade.kit.lists;

import static arcade.kit.Catalogue.message;

import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Fault;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Reads a list in which every line is an entry, and a tab parts the clue. */
record ExactList(Sheet lines, ListReader reader) {
  void read(ListSink sink) {
    if (!reader.column().matches("(?i)|1|2|all|line|" + ListReader.EXACT)) {
      throw new Fault(message("read.no-column", reader.column(), 2));
    }
    UnaryOperator<String> bare =
        reader.wanted() == Wanted.WORDS
            ? Articles.removerFor(
                lines.head().stream()
                    .filter(ExactList::isEntry)
                    .flatMap(row -> entries(row).stream())
                    .map(Entry::text)
                    .toList())
            : UnaryOperator.identity();
    lines.forEach(
        row -> {
          if (!isEntry(row)) {
            return;
          }
          List<Entry> entries = entries(row);
          if (entries.isEmpty()) {
            sink.leftOut(new LeftOut(row.line(), row.cell(0), message("passed.empty")));
          }
          entries.forEach(
              entry -> sink.entry(row.line(), new Entry(bare.apply(entry.text()), entry.clue())));
        });
  }

  private List<Entry> entries(Row row) {
    Entry entry = Entry.ofLine(row.cell(0));
    List<Entry> entries =
        switch (reader.column().toLowerCase(Locale.ROOT)) {
          case "2" -> List.of(new Entry(entry.clue(), entry.text()));
          case "all" -> List.of(new Entry(entry.text(), ""), new Entry(entry.clue(), ""));
          case "line" -> List.of(Entry.of(row.cell(0), ""));
          default -> List.of(entry);
        };
    return entries.stream().filter(each -> !each.text().isEmpty()).toList();
  }

  private static boolean isEntry(Row row) {
    return !row.cell(0).isBlank() && !(row.line() == 1 && row.cell(0).equals(ListReader.KEPT));
  }
}
