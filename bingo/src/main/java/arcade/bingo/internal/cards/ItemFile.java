package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import arcade.bingo.internal.rules.Item;
import arcade.kit.Names;
import arcade.kit.Row;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.TextFile;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Comparators;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Reads the items that the settings name. Printed decks depend on their order. */
public final class ItemFile {
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int LONGEST_ITEM = 80;
  private static final int LONGEST_CLUE = 200;
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private ItemFile() {}

  /** The items, in the order of their numbers. */
  public static List<Item> read(CardOptions options) {
    Setting file = options.items();
    if (!isBuiltIn(file.text())) {
      return TextFile.read(file, options.encoding(), text -> read(text, options));
    }
    URL builtIn = Resources.getResource(ItemFile.class, file.text() + ".txt");
    try (Reader text = Resources.asCharSource(builtIn, UTF_8).openStream()) {
      return read(text, options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (Fault e) {
      throw file.fault(e.getMessage());
    }
  }

  /** Whether a name is that of a list that comes with the game. */
  public static boolean isBuiltIn(String name) {
    return name.matches("[a-z-]+") && ItemFile.class.getResource(name + ".txt") != null;
  }

  /** Items in the order of their numbers, where those that differ only in case are one. */
  static List<Item> merged(Stream<Item> items) {
    return List.copyOf(
        items
            .collect(
                toMap(
                    item -> item.text().toLowerCase(Locale.ROOT),
                    item -> item,
                    ItemFile::merged,
                    TreeMap::new))
            .values());
  }

  /** The spelling doesn't depend on the order of the file; the clue is the first. */
  private static Item merged(Item first, Item repeat) {
    String text = Comparators.min(first.text(), repeat.text());
    return new Item(text, first.hasClue() ? first.clue() : repeat.hasClue() ? repeat.clue() : text);
  }

  /** A cell of a row with single spaces, as an item or a clue has it. */
  static String tidy(String cell, Row row, boolean isClue) {
    String tidy = Names.composed(SPACE.trimAndCollapseFrom(cell, ' '));
    int longest = isClue ? LONGEST_CLUE : LONGEST_ITEM;
    if (tidy.codePointCount(0, tidy.length()) > longest) {
      throw new Fault(message("items.long-cell", row.line(), longest));
    }
    return tidy;
  }

  private static List<Item> read(Reader reader, CardOptions options) throws IOException {
    char[] buffer = new char[MOST_CHARACTERS + 1];
    String text = new String(buffer, 0, IOUtils.read(reader, buffer));
    if (text.length() > MOST_CHARACTERS) {
      throw new Fault(message("items.too-long"));
    }
    String name = options.items().text();
    String asked = options.column();
    ItemTable table = new ItemTable(name, text, asked);

    boolean isPlaylist = table.isPlaylist() || name.matches("(?i).*\\.m3u8?");
    int itemColumn = table.itemColumn(asked);
    int clueColumn = isPlaylist ? -1 : table.clueColumn(itemColumn);
    boolean swaps = options.swaps();
    if (swaps && clueColumn < 0) {
      throw new Fault(message("items.no-clues"));
    }
    List<Item> items = new ArrayList<>();
    for (Row row : table.rows()) {
      if (row.cells().stream().anyMatch(cell -> cell.contains("\n") && cell.contains("\t"))) {
        throw new Fault(message("items.open-quote", row.line()));
      }
      String item = tidy(table.cell(row, swaps ? clueColumn : itemColumn), row, false);
      String clue =
          isPlaylist
              ? message("items.song", items.size() + 1)
              : tidy(table.cell(row, swaps ? itemColumn : clueColumn), row, true);
      if (item.isEmpty()) {
        throw new Fault(message("items.gap", row.line(), (swaps ? clueColumn : itemColumn) + 1));
      }
      items.add(new Item(item, clue.isEmpty() ? item : clue));
    }
    if (itemColumn > 0 || (table.width() > 1 && clueColumn != 1 && !swaps)) {
      options.host().remark(message("items.column", itemColumn + 1, table.width()));
    }
    List<Item> merged = merged(items.stream());
    if (merged.size() < items.size()) {
      options.host().remark(message("items.merged", merged.size(), items.size()));
    }
    return merged;
  }
}
