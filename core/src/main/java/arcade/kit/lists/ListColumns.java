package arcade.kit.lists;

import static arcade.kit.Catalogue.message;

import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Fault;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Decides where a list's entries and clues are, as {@code --column} asks or as its first rows
 * suggest.
 */
final class ListColumns {
  private final Sheet sheet;
  private final ListReader reader;
  private final Headings headings;
  private final ListBody body;
  private final boolean wantsWords;
  private final boolean hasMarkup;
  private final List<Note> notes;

  /** What it decides is added to the notes. */
  ListColumns(Sheet sheet, ListTop top, ListReader reader, List<Note> notes) {
    this.sheet = sheet;
    this.reader = reader;
    this.notes = notes;
    headings = top.headings();
    body = top.body();
    wantsWords = reader.wanted() == Wanted.WORDS;
    hasMarkup = body.hasMarkup() || states("#html:true");
  }

  /** What gives the entries of a row, of which there may be none. */
  Function<Row, List<Entry>> entries() {
    if (reader.column().equalsIgnoreCase("line")) {
      return row ->
          entry(
              wantsWords ? Words.in(String.join(" ", row.cells())) : String.join(" ", row.filled()),
              "");
    }
    if (reader.column().equalsIgnoreCase("all")) {
      return this::everyCell;
    }
    if (reader.asksForColumn()) {
      return asked();
    }
    if (isGrid()) {
      notes.add(
          new Note(message(wantsWords ? "read.every-word" : "read.every-cell"), Optional.of("1")));
      return this::everyCell;
    }
    return headings.entries() >= 0 ? column(headings.entries()) : likeliest();
  }

  private Function<Row, List<Entry>> asked() {
    int width =
        wantsWords
            ? body.rows().stream().mapToInt(row -> Words.fields(row).size()).max().orElse(1)
            : body.width();
    int index = Numbers.whole(reader.column()).orElse(headings.named(reader.heading()) + 1) - 1;
    if (index < 0 || index >= Math.max(width, headings.cells().size())) {
      throw new Fault(message("read.no-column", reader.column(), width));
    }
    if (wantsWords && body.width() == 1 && reader.heading().isEmpty()) {
      return row ->
          entry(Words.in(Words.fields(row).stream().skip(index).findFirst().orElse("")), "");
    }
    return column(index);
  }

  /** A card that was typed as a grid, or several words to a line, has an entry in every cell. */
  private boolean isGrid() {
    if (headings.spellBingo()) {
      return true;
    }
    if (!headings.cells().isEmpty() || states("#separator")) {
      return false;
    }
    if (wantsWords) {
      boolean isOneLine = body.rows().size() == 1 && Words.all(body.rows().get(0)).size() > 1;
      boolean hasArticles = body.most(row -> !Articles.without(row.cell(0)).equals(row.cell(0)));
      return !hasArticles && (isOneLine || body.most(Words::areARun));
    }
    return body.rows().size() < ListText.FEWEST_ROWS && body.width() > 2;
  }

  private List<Entry> everyCell(Row row) {
    List<String> texts = wantsWords ? Words.all(row) : row.filled();
    return texts.stream()
        .filter(text -> wantsWords || !text.matches("(?i)free( space)?"))
        .map(text -> new Entry(text, ""))
        .toList();
  }

  private Function<Row, List<Entry>> likeliest() {
    int chosen = wantsWords ? columnOfWords() : usable().findFirst().orElse(0);
    UnaryOperator<String> bare = articleRemover(chosen);
    Predicate<Row> isPhrase = row -> bare.apply(Words.in(row.cell(chosen))).contains(" ");
    if (wantsWords && body.most(isPhrase)) {
      notes.add(Note.of(message("read.first-word")));
      return row ->
          entry(Words.in(StringUtils.substringBefore(Words.in(row.cell(chosen)), ' ')), "");
    }
    if (chosen > 0 || usable().count() > 1) {
      int other = usable().filter(column -> column != chosen).findFirst().orElse(0);
      notes.add(
          new Note(
              message("read.column", chosen + 1, other + 1),
              Optional.of(Integer.toString(other + 1))));
    } else if (wantsWords && body.width() == 1 && body.rows().stream().anyMatch(isPhrase)) {
      notes.add(Note.of(message("read.no-phrases")));
    }
    return column(chosen);
  }

  /** The first column that has a fair share of different words. */
  private int columnOfWords() {
    List<Long> counts = IntStream.range(0, body.width()).mapToObj(this::differentWords).toList();
    return Iterables.indexOf(counts, count -> 3 * count >= Collections.max(counts));
  }

  private long differentWords(int column) {
    if (sheet.isBookkeeping(column)) {
      return 0;
    }
    return body.values(column).stream()
        .map(Words::in)
        .map(Articles::without)
        .filter(Words::isWord)
        .distinct()
        .count();
  }

  private Function<Row, List<Entry>> column(int index) {
    int clues = clueColumn(index);
    if (wantsWords) {
      UnaryOperator<String> bare = articleRemover(index);
      return row ->
          clues < 0 && Words.isWord(row.cell(index))
              ? List.of(
                  new Entry(row.cell(index), "")) // As millions of lines are, with nothing to tidy.
              : entry(bare.apply(Words.in(row.cell(index))), cell(row, clues));
    }
    return row -> entry(cell(row, index), cell(row, clues));
  }

  /**
   * The column that is named so, or else the next that is usable, unless its values repeat; -1 if
   * there is none.
   */
  private int clueColumn(int entries) {
    if (headings.clues() >= 0 && headings.clues() != entries) {
      return headings.clues();
    }
    return usable()
        .filter(column -> column != entries)
        .limit(1)
        .filter(body::varies)
        .findFirst()
        .orElse(-1);
  }

  private UnaryOperator<String> articleRemover(int column) {
    return Articles.removerFor(Lists.transform(body.values(column), Words::in));
  }

  /** The columns that hold content. One that numbers the rows under a header doesn't. */
  private IntStream usable() {
    boolean mayCount = !headings.cells().isEmpty() && body.width() > 1;
    return IntStream.range(0, body.width())
        .filter(
            column ->
                body.hasContent(column)
                    && !sheet.isBookkeeping(column)
                    && !(mayCount && body.counts(column)));
  }

  private String cell(Row row, int column) {
    if (column < 0) {
      return "";
    }
    return hasMarkup ? row.plain(column) : row.cell(column);
  }

  private boolean states(String preamble) {
    return sheet.head().stream().anyMatch(row -> row.cell(0).startsWith(preamble));
  }

  private static List<Entry> entry(String text, String clue) {
    return text.isBlank() ? List.of() : List.of(Entry.of(text, clue));
  }
}
