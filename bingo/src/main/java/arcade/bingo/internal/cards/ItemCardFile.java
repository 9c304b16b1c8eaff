package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.Item;
import arcade.kit.Numbers;
import arcade.kit.Row;
import arcade.kit.Sheet;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Shape;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads cards of items from a CSV that the arcade wrote, under any title that was added since.
 *
 * @param header the row that names the columns
 * @param columns where the card's number and each of its cells are
 * @param side the cells in a card's row
 */
record ItemCardFile(Row header, List<Integer> columns, int side) {
  /** The usual free centre, which has stars where an item is spelt like it. */
  private static final Set<String> CENTRES =
      Set.of(Face.USUAL.free(), "*" + Face.USUAL.free() + "*");

  /**
   * A file's cards; empty if it is another kind of file, or one of numbers. With a list beside it,
   * that gives the clues and the other items.
   */
  static Optional<OwnCards> read(Sheet sheet, CardOptions options) {
    for (Row row : sheet.head()) {
      List<String> headings =
          row.cells().stream().map(cell -> cell.toUpperCase(Locale.ROOT)).toList();
      for (int side = Board.SIDE; side >= 3; side--) {
        List<Integer> columns =
            Stream.concat(Stream.of("CARD"), CardCsv.cellNames(Shape.square(side)).stream())
                .map(headings::indexOf)
                .toList();
        boolean hasMore = side < Board.SIDE && headings.contains("B" + (side + 1));
        if (!columns.contains(-1) && !hasMore) {
          return new ItemCardFile(row, columns, side).cards(sheet, options);
        }
      }
    }
    return Optional.empty();
  }

  private Optional<OwnCards> cards(Sheet sheet, CardOptions options) {
    boolean hasList = options.hasListBesideCards();
    List<Item> listed = hasList ? ItemList.read(options) : List.of();
    if (holdsNumbers(sheet.head().stream().filter(this::isCard).toList(), listed)) {
      return Optional.empty();
    }
    List<Row> rows = new ArrayList<>();
    sheet.forEach(rows::add);
    rows.removeIf(row -> !isCard(row));
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    boolean isFree =
        side == Board.SIDE
            && rows.stream().allMatch(row -> CENTRES.contains(column(row, Board.CENTRE + 1)));
    Face face = isFree ? Face.USUAL : new Face(side, "");
    List<Item> items =
        hasList
            ? listed
            : ItemList.merged(
                rows.stream()
                    .flatMap(row -> texts(row, face).stream())
                    .filter(text -> !text.isEmpty())
                    .map(text -> new Item(text, text)));
    List<Card> cards = numbered(rows, face, items.stream().map(Item::text).toList());
    int owner = Iterables.indexOf(header.cells(), "name"::equalsIgnoreCase);
    return Optional.of(
        new OwnCards(
            new Balls.Items(items, face),
            cards,
            rows.stream().map(row -> unguarded(CardHeader.cell(row, owner))).toList()));
  }

  /** Whether the cells are nearly all balls, and not the items of the list. */
  private boolean holdsNumbers(List<Row> rows, List<Item> listed) {
    List<String> cells =
        rows.stream()
            .flatMap(
                row -> IntStream.rangeClosed(1, side * side).mapToObj(index -> column(row, index)))
            .filter(cell -> !cell.isEmpty())
            .toList();
    Set<String> known = Sets.union(CENTRES, Set.copyOf(Lists.transform(listed, Item::text)));
    long balls =
        cells.stream()
            .filter(
                cell ->
                    Numbers.whole(cell).orElse(Integer.MAX_VALUE) <= new Balls.Lettered().count())
            .count();
    return side == Board.SIDE && !known.containsAll(cells) && 10 * balls > 8L * cells.size();
  }

  private List<Card> numbered(List<Row> rows, Face face, List<String> items) {
    Map<Integer, Card> cards = new LinkedHashMap<>();
    for (Row row : rows) {
      List<Integer> cells =
          new ArrayList<>(Lists.transform(texts(row, face), text -> items.indexOf(text) + 1));
      int number = Numbers.whole(column(row, 0)).orElse(0);
      if (number < 1
          || number == Integer.MAX_VALUE
          || cards.containsKey(number)
          || cells.contains(0)
          || Set.copyOf(cells).size() < cells.size()
          || items.size() > Balls.MOST
          || cards.size() == Card.MOST) {
        throw new Fault(message("items.bad-card", row.line()));
      }
      if (face.hasFreeCentre()) {
        cells.add(Board.CENTRE, Board.FREE);
      }
      cards.put(number, new Card(number, Board.of(face.shape(), cells)));
    }
    return List.copyOf(cards.values());
  }

  /** A card's items, without any free centre. */
  private List<String> texts(Row row, Face face) {
    return IntStream.range(0, side * side)
        .filter(cell -> !face.hasFreeCentre() || cell != Board.CENTRE)
        .mapToObj(cell -> ItemList.item(unguarded(column(row, cell + 1)), row.line()))
        .toList();
  }

  private String column(Row row, int heading) {
    return row.cell(columns.get(heading));
  }

  /** Under the header, only a blank row or the header again is none. */
  private boolean isCard(Row row) {
    return row.line() > header.line()
        && !row.filled().isEmpty()
        && !row.cells().equals(header.cells());
  }

  /** A cell without the apostrophe that kept a spreadsheet from taking it for a formula. */
  private static String unguarded(String cell) {
    return cell.replaceFirst("^'(?=[-=+@])", "");
  }
}
