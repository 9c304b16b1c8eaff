package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Fault;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's rows of items, and what its columns hold. */
final class ItemTable {

  private static final int HEADER_ROWS = 5;
  private static final int FEWEST_ROWS = 9;
  private static final String LIST_HEADING = "(?i)items?|words|phrases?|answers?|term|text";
  private static final String ITEM_HEADING = "(?i)(item|word|phrase|answer|term)s?";
  private static final String OTHER_ITEM_HEADING =
      "(?iu)(item|word|phrase|answer|term|text|title|song|track)s?|(track|song) (name|title)|woord(en)?|antwoord|wort|wörter|antwort|titel|palabras?|respuesta|título|mots?|réponse|titre";
  private static final String CLUE_HEADING = "(?i)(clue|question|definition|call|hint|sum)s?";
  private static final String LINK =
      "(https?|spotify|file):\\S+|(?=\\S*\\d)(?=\\S*[A-Za-z])[\\w-]{12,}";
  private static final String NUMBER = "-?[\\d.,]+%?";
  private static final Pattern BULLET =
      Pattern.compile("^(?:\\d+[.)]|[-*+•])\\s+(?:\\[[ xX]]\\s*)?(?=\\S)");

  /** A comment, a Markdown rule or fence, or a spreadsheet's note of its separator. */
  private static final String REMARK = "(?s)# .*|:?---+:?|```\\w*|sep=.?";

  /** A lower heading or another rule in Markdown, an empty cell, or a flashcard preamble. */
  private static final String OTHER_REMARK =
      "##+ .*|\"\"|[*_=]{3,}|#(separator|html|tags|columns|deck|notetype|\\w+ column):.*";

  private final boolean hasMarkup;
  private final Sheet sheet;
  private List<String> headings;
  private List<Row> rows;

  /** Reads a file's text, where a column may have been asked for. */
  ItemTable(String fileName, String text, String asked) throws IOException {

    hasMarkup =
        Pattern.compile("#html:true|</\\w+>|<br|&nbsp;|]\\(|\\*\\*\\w|\\[sound:")
            .matcher(text)
            .find();
    sheet = Sheet.ofList(fileName, new StringReader(text));
    headings = sheet.headings();
    rows = content(sheet);
    if (!fileName.matches("(?i).*\\.(json|m3u8?)")) {
      arrange(
          content(Sheet.ofLines(new StringReader(text))),
          text.contains("\t"),
          fileName.matches("(?i).*\\.(md|markdown|ya?ml)"),
          asked);
    }
    spreadIfGrid();
  }

  List<Row> rows() {
    return rows;
  }

  /** A cell, without its markup. */
  String cell(Row row, int column) {
    return column < 0 ? "" : hasMarkup ? row.plain(column) : row.cell(column);
  }

  /**
   * The column of the items, from 0: the one that is asked for by heading or number, or else the
   * likeliest.
   */
  int itemColumn(String asked) {
    if (asked.isEmpty()) {
      int named = headed(headed(ITEM_HEADING) >= 0 ? ITEM_HEADING : OTHER_ITEM_HEADING);
      return named >= 0
          ? named
          : usable().filter(column -> !isCounter(column)).findFirst().orElse(0);
    }
    int column = Numbers.whole(asked).orElse(headed("(?iu)" + Pattern.quote(asked)) + 1) - 1;
    if (column < 0 || column >= width()) {
      throw new Fault(message("items.no-column", asked, width()));
    }
    return column;
  }

  /** The column of the clues; -1 if there is none. Values that repeat are no clues. */
  int clueColumn(int items) {
    if (width() == 1) {
      return -1;
    }
    int named = headed(CLUE_HEADING);
    if (named >= 0 && named != items) {
      return named;
    }
    return usable()
        .filter(column -> column != items && !isCounter(column))
        .limit(1)
        .filter(
            column -> {
              List<String> values = values(column);
              return 2 * Set.copyOf(values).size() > values.size();
            })
        .findFirst()
        .orElse(-1);
  }

  /** Whether it is a playlist's export, which links each row to a track. */
  boolean isPlaylist() {
    return IntStream.range(0, width())
        .anyMatch(
            column ->
                all(
                    column,
                    "(spotify:track|https?://[^/]*(spotify|music|deezer|tidal|youtu))\\S+"));
  }

  int width() {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(1);
  }

  /** Decides between a table under a header, a list with bullets, a bare table and a bare list. */
  private void arrange(List<Row> lines, boolean hasTabs, boolean isMarkup, String asked) {
    List<Row> bullets = lines.stream().filter(line -> BULLET.matcher(line.cell(0)).find()).toList();
    if (!hasTabs
        && (2 * bullets.size() > lines.size() || (isMarkup && bullets.size() >= FEWEST_ROWS))) {
      rows =
          bullets.stream()
              .map(
                  line ->
                      new Row(
                          line.line(),
                          List.of(
                              BULLET
                                  .matcher(line.cell(0))
                                  .replaceFirst("")
                                  .replaceFirst("^([\"'])(.*)\\1$", "$2")),
                          false))
              .toList();
      return;
    }
    List<Row> table = rows;
    for (int top = 0; top < Math.min(HEADER_ROWS, table.size()); top++) {
      headings = table.get(top).cells();
      rows = table.subList(top + 1, table.size());
      if ((headed(ITEM_HEADING) >= 0 && headed(CLUE_HEADING) >= 0) || isHeader(top, asked)) {
        return;
      }
    }
    // Where some line has no separator, the commas of the others belong to their phrases.
    rows = hasTabs || table.stream().allMatch(row -> row.cells().size() > 1) ? table : lines;
    headings = List.of();
    int top = hasTitle() && isListHeading(rows.get(1)) ? 1 : 0;
    if (!rows.isEmpty() && isListHeading(rows.get(top))) {
      headings = rows.get(top).cells();
      rows = rows.subList(top + 1, rows.size());
    }
  }

  /** A title has an empty line below it. */
  private boolean hasTitle() {
    return rows.size() > 1 && rows.get(1).line() > rows.get(0).line() + 1;
  }

  private boolean isListHeading(Row row) {
    return row.cell(0).matches(LIST_HEADING);
  }

  /** A header has words above a column of numbers or links, or names the items, or spells BINGO. */
  private boolean isHeader(int top, String asked) {
    return headings.size() > 1
        && rows.size() > 1
        && rows.stream().allMatch(row -> row.cells().size() > 1)
        && (String.join("", headings).equalsIgnoreCase(Balls.LETTERS)
            || (top == 0
                && (headed(OTHER_ITEM_HEADING) >= 0
                    || (!asked.matches("\\d*") && headed("(?iu)" + Pattern.quote(asked)) >= 0)))
            || IntStream.range(0, headings.size())
                .anyMatch(
                    column ->
                        Stream.of(NUMBER, LINK)
                            .anyMatch(
                                kind ->
                                    all(column, kind)
                                        && !headings.get(column).isEmpty()
                                        && !headings.get(column).matches(kind))));
  }

  /** A card that was typed as a grid, or a list on a few lines, has an item in every cell. */
  private void spreadIfGrid() {
    if (String.join("", headings).equalsIgnoreCase(Balls.LETTERS)
        || (headings.isEmpty() && rows.size() < FEWEST_ROWS && width() > 2)) {
      headings = List.of();
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      row.filled().stream()
                          .filter(cell -> !cell.matches("(?i)free( space)?"))
                          .map(cell -> new Row(row.line(), List.of(cell), false)))
              .toList();
    }
  }

  private List<Row> content(Sheet from) {
    List<Row> all = new ArrayList<>();
    from.forEach(all::add);
    all.removeIf(
        row ->
            row.filled().isEmpty()
                || row.cell(0).matches(REMARK)
                || row.cell(0).matches(OTHER_REMARK));
    return all;
  }

  private IntStream usable() {
    return IntStream.range(0, width())
        .filter(
            column ->
                !values(column).isEmpty() && !all(column, LINK) && !sheet.isBookkeeping(column));
  }

  /** Whether a column under a heading only numbers the rows. */
  private boolean isCounter(int column) {
    return !headings.isEmpty()
        && width() > 1
        && IntStream.range(0, rows.size())
            .allMatch(index -> rows.get(index).cell(column).equals(Integer.toString(index + 1)));
  }

  private boolean all(int column, String pattern) {
    return !values(column).isEmpty()
        && values(column).stream().allMatch(Pattern.compile(pattern).asMatchPredicate());
  }

  private List<String> values(int column) {
    return rows.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty()).toList();
  }

  private int headed(String pattern) {
    return Iterables.indexOf(headings, heading -> heading.matches(pattern));
  }
}
