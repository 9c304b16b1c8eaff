package arcade.lingo.internal.lists;

import static arcade.lingo.internal.Catalogue.message;

import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Fault;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a list that was typed or exported, in the way that {@code --column} or its top decides. */
final class TextList {
  /** No definition has this many words: such a line is a run of them. */
  private static final int RUN = 100;

  private final Sheet sheet;
  private final String asked;
  private final ListTop top;
  private final List<String> notes = new ArrayList<>();

  /** The column that is asked for is empty if the list is to decide. */
  TextList(Sheet sheet, boolean markdown, String asked) {
    this.sheet = sheet;
    this.asked = asked.toLowerCase(Locale.ROOT);
    top = new ListTop(sheet, markdown, this::namesOurs);
  }

  WordList read(WordCollector words) {
    for (Row row : top.above()) {
      String key = row.cells().equals(top.headings()) ? "read.header" : "read.title";
      String text = StringUtils.normalizeSpace(String.join(" ", row.cells()));
      notes.add(message(key, row.line(), StringUtils.abbreviate(text, 40)));
    }
    Function<Row, List<String>> entries = way();
    sheet.forEach(
        row -> (top.isEntry(row) ? entries.apply(row) : List.<String>of()).forEach(words::add));
    return words.toList(notes);
  }

  private Function<Row, List<String>> way() {
    int width = top.body().stream().mapToInt(row -> Entries.fields(row).size()).max().orElse(1);
    int number = Numbers.whole(asked).orElse(0);
    int named = Iterables.indexOf(top.headings(), this::namesOurs);
    if (number >= 1 && number <= width) {
      return row ->
          Entries.fields(row).stream().skip(number - 1L).limit(1).map(Entries::in).toList();
    }
    return switch (asked) {
      case "all" -> Entries::all;
      case "line" -> row -> List.of(Entries.in(String.join(" ", row.cells())));
      default -> {
        if (!asked.isEmpty() && (named < 0 || asked.matches("\\d+"))) {
          throw new Fault(message("fault.column", asked, width));
        }
        yield named < 0 ? likeliest() : column(named);
      }
    };
  }

  private Function<Row, List<String>> likeliest() {
    boolean oneLine = top.body().size() == 1 && Entries.all(top.body().get(0)).size() > 1;
    boolean flashcards =
        sheet.head().stream().anyMatch(row -> row.cell(0).startsWith("#separator"));
    if (top.headings().isEmpty()
        && !flashcards
        && (oneLine || most(row -> Entries.areOneLength(row) || Entries.all(row).size() > RUN))) {
      notes.add(message("read.every-word"));
      return Entries::all;
    }
    int width = top.body().stream().mapToInt(row -> row.cells().size()).max().orElse(1);
    List<Long> words = IntStream.range(0, width).mapToObj(this::differentWords).toList();
    int chosen = Iterables.indexOf(words, count -> 3 * count >= Collections.max(words));
    Predicate<Row> isPhrase = row -> Entries.in(row.cell(chosen)).contains(" ");
    if (most(isPhrase)) {
      notes.add(message("read.first-word"));
      return row ->
          List.of(Entries.in(StringUtils.substringBefore(Entries.in(row.cell(chosen)), ' ')));
    }
    if (chosen > 0 || words.stream().filter(count -> count > 0).count() > 1) {
      notes.add(message("read.column", chosen + 1));
    } else if (width == 1 && top.body().stream().anyMatch(isPhrase)) {
      notes.add(message("read.no-phrases"));
    }
    return column(chosen);
  }

  /** A column counts none if a flashcard export names it as holding no content. */
  private long differentWords(int index) {
    if (sheet.isBookkeeping(index)) {
      return 0;
    }
    Stream<String> entries = top.body().stream().map(row -> Entries.in(row.cell(index)));
    return entries.filter(Spelling::isLetters).distinct().count();
  }

  private boolean most(Predicate<Row> test) {
    return 2 * top.body().stream().filter(test).count() > top.body().size();
  }

  private boolean namesOurs(String heading) {
    boolean isName = !asked.matches("\\d*|all|line");
    return Stream.of(heading, Entries.in(heading))
        .anyMatch(isName ? asked::equalsIgnoreCase : ListTop::namesWords);
  }

  private static Function<Row, List<String>> column(int index) {
    return row -> List.of(Entries.in(row.cell(index)));
  }
}
