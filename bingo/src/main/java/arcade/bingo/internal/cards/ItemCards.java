package arcade.bingo.internal.cards;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.Item;
import arcade.spi.Board;
import arcade.spi.Fault;
import arcade.spi.Numbers;
import arcade.spi.Row;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Sheet;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Cards of items: their shape from the settings, and those of a CSV that the arcade wrote. */
public final class ItemCards {
  private static final int FIRST_SHOWN = 3;

  private ItemCards() {}

  /** The items that the settings name. The remark on them gives no answer away. */
  public static List<Item> items(Settings settings) {
    List<Item> items = ItemFile.read(settings);
    settings.remark(
        message(
            "items.read",
            items.size(),
            items.stream().filter(Item::hasClue).count(),
            items.stream().limit(FIRST_SHOWN).map(Item::clue).collect(joining("; "))));
    return items;
  }

  /** Some items, on cards of the size that the settings ask for. */
  public static Balls.Items balls(List<Item> items, Settings settings) {
    int side = settings.get("size").number();
    Setting free = settings.get("free");
    boolean isWorded = free.isPresent() && !free.text().equalsIgnoreCase("none");
    if (isWorded && side < Board.SIDE) {
      throw free.fault(message("fault.no-centre"));
    }
    Face face =
        new Face(
            side,
            isWorded
                ? free.text()
                : free.isPresent() || side < Board.SIDE ? "" : Face.USUAL.free());
    if (items.size() < face.items() || items.size() > Balls.MOST) {
      int fits = (int) Math.min(Board.SIDE - 1, Math.sqrt(items.size()));
      boolean isSize = fits >= 3 && items.size() < Balls.MOST;
      throw settings
          .get(isSize && !settings.get("size").isDefault() ? "size" : "items")
          .fault(
              message(
                  isSize ? "fault.items-fit" : "fault.items", face.items(), items.size(), fits));
    }
    return new Balls.Items(items, face);
  }

  /** Remarks on it if some cards must have the same items as others. */
  public static void checkVariety(Balls.Items balls, int cards, Settings settings) {
    int different = IntMath.binomial(balls.count(), balls.face().items());
    if (different < cards) {
      settings.remark(message("items.alike", different, cards));
    }
  }

  /**
   * The cards in the rows of a CSV of items; empty if it is another file, or one of numbers. With a
   * list beside it, that gives the clues and the other items.
   */
  static Optional<OwnCards> read(Sheet sheet, Settings settings) {
    List<String> header = sheet.head().isEmpty() ? List.of() : sheet.head().get(0).filled();
    int side = (int) Math.sqrt(header.size());
    if (side < 3
        || side > Board.SIDE
        || !String.join(",", header).equalsIgnoreCase(CardCsv.header(side))) {
      return Optional.empty();
    }
    boolean hasList =
        settings.get("items").isPresent()
            && !settings.get("card-file").overrides(settings.get("items"));
    List<String> sample =
        sheet.head().stream().skip(1).flatMap(row -> row.filled().stream().skip(1)).toList();
    long balls =
        sample.stream()
            .filter(
                cell ->
                    Numbers.whole(cell).orElse(Integer.MAX_VALUE) <= new Balls.Lettered().count())
            .count();
    List<Item> listed = hasList ? ItemFile.read(settings) : List.of();
    boolean fitsList =
        sample.stream()
            .allMatch(
                cell ->
                    cell.equals(Face.USUAL.free())
                        || Lists.transform(listed, Item::text).contains(cell));
    if (side == Board.SIDE && !fitsList && 10 * balls > 8L * sample.size()) {
      return Optional.empty();
    }
    List<Row> rows = new ArrayList<>();
    sheet.forEach(rows::add);
    rows.remove(0);
    rows.removeIf(row -> row.filled().isEmpty());
    boolean isFree =
        side == Board.SIDE
            && rows.stream().allMatch(row -> row.cell(Board.CENTRE + 1).equals(Face.USUAL.free()));
    List<List<String>> cards =
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, side * side)
                        .filter(cell -> !isFree || cell != Board.CENTRE)
                        .mapToObj(
                            cell ->
                                ItemFile.tidy(
                                    row.cell(cell + 1).replaceFirst("^'(?=[-=+@])", ""),
                                    row,
                                    false))
                        .toList())
            .toList();
    List<Item> items =
        hasList
            ? listed
            : ItemFile.merged(
                cards.stream()
                    .flatMap(List::stream)
                    .filter(text -> !text.isEmpty())
                    .map(text -> new Item(text, text)));
    List<String> texts = items.stream().map(Item::text).toList();
    Map<Integer, Card> read = new LinkedHashMap<>();
    for (int index = 0; index < rows.size(); index++) {
      List<Integer> cells =
          new ArrayList<>(Lists.transform(cards.get(index), text -> texts.indexOf(text) + 1));
      int number = Numbers.whole(rows.get(index).cell(0)).orElse(0);
      if (number < 1
          || read.containsKey(number)
          || cells.contains(0)
          || Set.copyOf(cells).size() < cells.size()
          || texts.size() > Balls.MOST
          || index == Card.MOST) {
        throw new Fault(message("items.bad-card", rows.get(index).line()));
      }
      cells.addAll(isFree ? Board.CENTRE : 0, isFree ? List.of(Board.FREE) : List.of());
      read.put(number, new Card(number, Board.of(cells)));
    }
    Balls cage = new Balls.Items(items, isFree ? Face.USUAL : new Face(side, ""));
    return read.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new OwnCards(cage, List.copyOf(read.values()), Collections.nCopies(read.size(), "")));
  }
}
