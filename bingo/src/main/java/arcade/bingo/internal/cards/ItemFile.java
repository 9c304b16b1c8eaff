package arcade.bingo.internal.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Item;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Names;
import arcade.spi.Row;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Sheet;
import arcade.spi.TextFile;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Comparators;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads a list of items, or a table of items and clues. Printed decks depend on its order. */
public final class ItemFile {
  private static final List<String> BUILT_IN = List.of("times-tables", "animals");
  private static final int LEAST = Board.CELLS - 1;
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int LONGEST_ITEM = 80;
  private static final int LONGEST_CLUE = 200;
  private static final Pattern LIST_HEADING = Pattern.compile("(?i)items?|words|phrases?|answers");
  private static final Pattern ITEM_HEADING =
      Pattern.compile("(?i)(item|word|phrase|answer|term)s?");
  private static final Pattern CLUE_HEADING =
      Pattern.compile("(?i)(clue|question|definition|call|hint|sum)s?");

  /** The rows in which a table's header may stand, under a title. */
  private static final int HEADER_ROWS = 5;

  /** A comment, a Markdown rule or fence, or a spreadsheet's note of its separator. */
  private static final Pattern NO_ITEM = Pattern.compile("(?s)# .*|:?---+:?|```\\w*|sep=.?");

  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private ItemFile() {}

  /** The items that the settings name, in the order of their numbers. */
  public static List<Item> read(Settings settings) {
    Setting file = settings.get("items");
    if (!BUILT_IN.contains(file.text())) {
      return TextFile.read(file, settings.get("encoding"), ItemFile::read);
    }
    URL list = Resources.getResource(ItemFile.class, file.text() + ".txt");
    try (Reader text = Resources.asCharSource(list, UTF_8).openStream()) {
      return read(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Item> read(Reader reader) throws IOException {
    char[] buffer = new char[MOST_CHARACTERS + 1];
    String text = new String(buffer, 0, IOUtils.read(reader, buffer));
    if (text.length() > MOST_CHARACTERS) {
      throw new Fault("a list of items can have at most a million characters.");
    }
    List<Row> rows = rows(new Sheet(new StringReader(text)));
    for (int header = 0; header < Math.min(HEADER_ROWS, rows.size()); header++) {
      List<Row> table = rows.subList(header, rows.size());
      int item = column(table, ITEM_HEADING);
      int clue = column(table, CLUE_HEADING);
      if (item >= 0 && clue >= 0) {
        return merged(table.subList(1, table.size()), item, clue);
      }
    }
    // Where some line has no separator, the commas of the others belong to their phrases.
    boolean isTable = text.contains("\t") || rows.stream().allMatch(row -> row.cells().size() > 1);
    rows = isTable ? rows : rows(Sheet.ofLines(new StringReader(text)));
    return merged(rows.subList(column(rows, LIST_HEADING) == 0 ? 1 : 0, rows.size()), 0, 1);
  }

  private static List<Row> rows(Sheet sheet) {
    List<Row> rows = new ArrayList<>();
    sheet.forEach(rows::add);
    rows.removeIf(row -> row.filled().isEmpty() || NO_ITEM.matcher(row.cell(0)).matches());
    return rows;
  }

  private static int column(List<Row> rows, Pattern heading) {
    return rows.isEmpty()
        ? -1
        : Iterables.indexOf(rows.get(0).cells(), cell -> heading.matcher(cell).matches());
  }

  private static List<Item> merged(List<Row> rows, int itemColumn, int clueColumn) {
    Map<String, Item> items = new TreeMap<>();
    for (Row row : rows) {
      String text = cell(row, itemColumn, LONGEST_ITEM);
      String clue = cell(row, clueColumn, LONGEST_CLUE);
      if (text.isEmpty()) {
        throw new Fault("line " + row.line() + " has no item in column " + (itemColumn + 1) + ".");
      }
      items.merge(
          text.toLowerCase(Locale.ROOT),
          new Item(text, clue.isEmpty() ? text : clue),
          ItemFile::merged);
    }
    if (items.size() < LEAST || items.size() > Balls.MOST) {
      throw new Fault("cards need 24 to 1,000 different items, and this has " + items.size() + ".");
    }
    return List.copyOf(items.values());
  }

  /** The spelling doesn't depend on the order of the file; the clue is the first. */
  private static Item merged(Item first, Item repeat) {
    String text = Comparators.min(first.text(), repeat.text());
    return new Item(text, first.hasClue() ? first.clue() : repeat.hasClue() ? repeat.clue() : text);
  }

  private static String cell(Row row, int column, int longest) {
    String cell = Names.composed(SPACE.trimAndCollapseFrom(row.cell(column), ' '));
    if (cell.codePointCount(0, cell.length()) > longest) {
      throw new Fault(
          "line " + row.line() + " has a cell of more than " + longest + " characters.");
    }
    return cell;
  }
}
