package arcade.bingo.internal.cards;

import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.kit.Names;
import arcade.kit.Sheet;
import arcade.spi.Layout;
import arcade.spi.Text;
import arcade.spi.TextFile;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * What a file of cards holds.
 *
 * @param balls its items, or else the fewest balls that its numbers need
 * @param owners for each card, the name beside it, or nothing
 */
public record OwnCards(Balls balls, List<Card> cards, List<String> owners) {
  /** Reads the file that the settings name. */
  public static OwnCards read(CardOptions options) {
    return TextFile.read(
        options.cardFile(),
        options.encoding(),
        text -> {
          Sheet sheet = new Sheet(text);
          return ItemCardFile.read(sheet, options).orElseGet(() -> numbered(sheet, options));
        });
  }

  /**
   * The names by card number. An owner's first card in play has the bare name, and each other gets
   * its number too.
   */
  public Map<Integer, String> names(CardRanges inPlay) {
    List<Integer> indexes = new ArrayList<>(IntStream.range(0, cards.size()).boxed().toList());
    indexes.sort(
        Comparator.comparing(index -> !inPlay.numbers().contains(cards.get(index).number())));
    Map<Integer, String> names = new TreeMap<>();
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (int index : indexes) {
      int number = cards.get(index).number();
      String owner = CharMatcher.whitespace().collapseFrom(owners.get(index), ' ');
      String name = Layout.cut(Text.of(Names.composed(owner)), Names.LONGEST).toString().strip();
      if (!name.isEmpty()) {
        names.put(number, seen.add(name) ? name : name + " #" + number);
      }
    }
    return names;
  }

  /** Whether the file is one of 90-ball tickets, by its first lines. */
  public static boolean areTickets(CardOptions options) {
    return TextFile.read(
        options.cardFile(),
        options.encoding(),
        text -> TicketFile.isMeant(new Sheet(text), options));
  }

  private static OwnCards numbered(Sheet sheet, CardOptions options) {
    if (TicketFile.isMeant(sheet, options)) {
      return TicketFile.read(sheet);
    }
    CardFile file = new CardFile(sheet, new Balls.Lettered());
    OwnCards read = file.cards();
    file.remarks().forEach(options.host()::remark);
    boolean needs75 =
        read.cards().stream()
            .flatMap(card -> card.board().cells().stream())
            .anyMatch(number -> number > new Balls.Plain().count());
    return needs75 ? read : new OwnCards(new Balls.Plain(), read.cards(), read.owners());
  }
}
