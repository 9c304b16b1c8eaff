package arcade.lingo.internal.lists;

import arcade.lingo.internal.clues.Spelling;
import arcade.spi.Fault;
import arcade.spi.Layout;
import arcade.spi.Row;
import arcade.spi.Sheet;
import arcade.spi.Text;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a list that was typed or exported, in the way that {@code --column} or its top decides. */
final class TextList {
  private static final String ALL = "all";
  private static final String LINE = "line";
  private static final String NO_NAME = "(?i)\\d+|" + ALL + "|" + LINE;

  /** No definition is this long: such a line is a run of words. */
  private static final int MOST_WORDS_IN_A_NOTE = 100;

  /** How a flashcard export names a column that holds no content. */
  private static final Pattern NO_CONTENT = Pattern.compile("#\\w+ column:(\\d{1,3})");

  private final Sheet sheet;
  private final Optional<String> column;
  private final ListTop top;
  private final List<String> notes = new ArrayList<>();

  TextList(Sheet sheet, boolean markdown, Optional<String> column) {
    this.sheet = sheet;
    this.column = column;
    top = ListTop.of(sheet.head(), markdown, this::namesOurs);
  }

  WordList read(WordCollector words) {
    top.title().forEach(row -> note(row, "a title, since it stands apart above the list"));
    top.header().ifPresent(row -> note(row, "a header"));
    Function<Row, List<String>> entries = column.isPresent() ? asAsked(column.get()) : asItLooks();
    sheet.forEach(
        row -> {
          if (top.isEntry().test(row)) {
            entries.apply(row).forEach(words::add);
          }
        });
    return words.toList(notes);
  }

  private Function<Row, List<String>> asAsked(String asked) {
    Integer number = Ints.tryParse(asked);
    int width = top.body().stream().mapToInt(row -> Entries.fields(row).size()).max().orElse(1);
    if (!asked.matches(NO_NAME) && namedColumn().isPresent()) {
      return inColumn(namedColumn().getAsInt());
    } else if (asked.equalsIgnoreCase(ALL)) {
      return Entries::all;
    } else if (asked.equalsIgnoreCase(LINE)) {
      return row -> List.of(Entries.in(String.join(" ", row.cells())));
    } else if (number != null && number >= 1 && number <= width) {
      return isTable()
          ? inColumn(number - 1)
          : row -> List.of(Entries.in(Iterables.get(Entries.fields(row), number - 1, "")));
    }
    throw new Fault(
        "--column %s names none of its columns. Give all, line, a number from 1 to %s%s."
            .formatted(
                asked,
                width,
                top.header()
                    .map(row -> ", or one of: " + String.join(", ", row.filled()))
                    .orElse("")));
  }

  private Function<Row, List<String>> asItLooks() {
    if (namedColumn().isPresent()) {
      return inColumn(namedColumn().getAsInt());
    }
    List<Row> several = top.body().stream().filter(row -> Entries.all(row).size() > 1).toList();
    long rows =
        several.stream()
            .filter(
                row -> ListTop.isRowOfWords(row) || Entries.all(row).size() > MOST_WORDS_IN_A_NOTE)
            .count();
    if (top.header().isEmpty()
        && !several.isEmpty()
        && (top.body().size() == 1
            || (2 * rows >= several.size() && 2 * rows >= top.body().size()))) {
      notes.add("Every word of each line was read as an entry. For the first alone: --column 1");
      return Entries::all;
    }
    List<Long> words = wordsByColumn();
    long most = words.stream().max(Comparator.naturalOrder()).orElse(0L);
    int chosen = Math.max(0, Iterables.indexOf(words, count -> 3 * count >= most));
    long phrases =
        top.body().stream().filter(row -> Entries.in(row.cell(chosen)).contains(" ")).count();
    if (2 * phrases > top.body().size()) {
      notes.add(
          "The first word of each line was read as its entry. For every word: --column all. To"
              + " pass over phrases: --column line");
      return row ->
          List.of(Entries.in(Iterables.getFirst(Entries.words(Entries.in(row.cell(chosen))), "")));
    }
    if (words.stream().filter(count -> count > 0).count() > 1 || chosen > 0) {
      notes.add(
          "The words were read from column "
              + (chosen + 1)
              + ". For another: --column N, or --column all");
    } else if (phrases > 0) {
      notes.add("Phrases were passed over whole. For their first words: --column 1");
    }
    return inColumn(chosen);
  }

  /** How many different single words each column has at the top. */
  private List<Long> wordsByColumn() {
    Set<Integer> noContent = new HashSet<>();
    for (Row row : sheet.head()) {
      NO_CONTENT
          .matcher(row.cell(0))
          .results()
          .forEach(named -> noContent.add(Integer.parseInt(named.group(1)) - 1));
    }
    int width = top.body().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    return IntStream.range(0, width)
        .mapToObj(
            index ->
                noContent.contains(index)
                    ? 0
                    : top.body().stream()
                        .map(row -> Entries.in(row.cell(index)))
                        .filter(Spelling::isLetters)
                        .distinct()
                        .count())
        .toList();
  }

  private OptionalInt namedColumn() {
    List<String> names = top.header().map(Row::cells).orElse(List.of());
    return IntStream.range(0, names.size())
        .filter(i -> namesOurs(names.get(i)) || namesOurs(Entries.in(names.get(i))))
        .findFirst();
  }

  private boolean namesOurs(String heading) {
    boolean isName = column.isPresent() && !column.get().matches(NO_NAME);
    return isName ? heading.equalsIgnoreCase(column.get()) : ListTop.namesWords(heading);
  }

  private boolean isTable() {
    return top.body().stream().anyMatch(row -> row.cells().size() > 1);
  }

  private static Function<Row, List<String>> inColumn(int index) {
    // Beside a Markdown table there may be list items, which have no columns.
    return row -> {
      boolean isItem = index > 0 && row.cells().size() == 1 && Entries.isListItem(row.cell(0));
      return List.of(Entries.in(row.cell(isItem ? 0 : index)));
    };
  }

  private void note(Row row, String role) {
    Text start = Layout.cut(Text.of(String.join(" ", row.filled()).replace('\n', ' ')), 40);
    notes.add("Line " + row.line() + " was read as " + role + ": " + start.toString().strip());
  }
}
