package arcade.lingo.internal.lists;

import arcade.lingo.internal.clues.Spelling;
import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads a list that was typed or exported. A line's entry is its first field, or its cell in the
 * column of words. The other fields count too if the list is one line, or mostly rows of words.
 */
final class TextList {
  private final Harvest entries;

  /** The further words of lines that may be rows, held back until the whole file has been seen. */
  private final Harvest restOfRows;

  private final Set<String> notes = new LinkedHashSet<>();
  private long rows;
  private long annotatedLines;

  private TextList(Supplier<Harvest> harvests) {
    entries = harvests.get();
    restOfRows = harvests.get();
  }

  static WordList read(Reader text, Supplier<Harvest> harvests) throws IOException {
    TextList list = new TextList(harvests);
    return list.read(new Lines(text, list::addWholeLine));
  }

  /** Whether the fields are several words of five letters, and nothing else. */
  static boolean isRow(List<String> fields) {
    return fields.size() > 1 && countWords(fields) == fields.size();
  }

  private WordList read(Lines lines) throws IOException {
    List<Line> window = lines.peek(Preamble.WINDOW);
    Preamble preamble = Preamble.of(window);
    preamble.heading().forEach(line -> note(line, "a heading"));
    preamble.header().ifPresent(line -> note(line, "a header"));
    OptionalInt column = preamble.wordColumn();
    boolean oneLine = preamble.body().size() == 1 && window.size() < Preamble.WINDOW;
    for (Optional<Line> next = lines.next(); next.isPresent(); next = lines.next()) {
      Line line = next.get();
      if (line.isBlank() || line.isRemark() || preamble.holds(line)) {
        continue;
      }
      if (column.isPresent()) {
        entries.add(line.under(preamble.header().orElseThrow()).column(column.getAsInt()));
      } else if (oneLine) {
        addWholeLine(line);
      } else {
        addFirstField(line);
      }
    }
    if (rows > 0 && rows >= annotatedLines && preamble.header().isEmpty()) {
      entries.addAll(restOfRows);
      notes.add("Lines of five-letter words were read as rows: each word is an entry.");
    } else if (rows + annotatedLines > 0) {
      notes.add("The first field of each line was read as its entry, and the rest as a note.");
    }
    return entries.toList(List.copyOf(notes));
  }

  private void addWholeLine(Line line) {
    line.fields().forEach(entries::add);
    notes.add("A line that holds the whole list was read field by field.");
  }

  private void addFirstField(Line line) {
    List<String> fields = line.fields();
    if (fields.isEmpty()) {
      return;
    }
    entries.add(line.entry(fields));
    if (fields.size() > 1) {
      long words = countWords(fields);
      rows += words == fields.size() ? 1 : 0;
      annotatedLines += words == fields.size() ? 0 : 1;
      if (2 * words > fields.size()) {
        fields.subList(1, fields.size()).forEach(restOfRows::add);
      }
    }
  }

  private void note(Line line, String role) {
    notes.add(
        "Line "
            + line.number()
            + " was read as "
            + role
            + ": "
            + Ascii.truncate(line.text().replace('\t', ' '), 40, "..."));
  }

  private static long countWords(List<String> fields) {
    return fields.stream().filter(field -> Spelling.EXACT.word(field).isPresent()).count();
  }
}
