package arcade.bingo.internal.cards;

import arcade.spi.Board;
import arcade.spi.Layout;
import arcade.spi.Names;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Sheet;
import arcade.spi.Text;
import arcade.spi.TextFile;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Works out the cards in play from the settings, each of which may be left out. */
public final class CardSettings {
  private static final int USUAL_COUNT = 2;

  private CardSettings() {}

  /** The classic cards, unless a setting asks for a deck or a file. */
  public static CardSet read(Settings settings) {
    return read(settings, remark -> {});
  }

  /** The same, with remarks on how a file was read, where it could have been read another way. */
  public static CardSet read(Settings settings, Consumer<String> remarks) {
    Setting names = settings.get("players");
    List<String> players = names.isPresent() ? Names.checked(names.list(), names) : List.of();
    if (settings.get("items").isPresent() && settings.get("card-file").isPresent()) {
      throw settings.get("items").fault("the cards come from items or from a card file, not both.");
    }
    CardSet set =
        settings.get("card-file").isPresent()
            ? fromFile(settings, players, remarks)
            : dealt(settings, players);
    List<Item> items = set.balls().items();
    if (!items.isEmpty()) {
      long clues = items.stream().filter(Item::hasClue).count();
      remarks.accept(
          "Read %s items, %s of them with a clue, such as: %s"
              .formatted(items.size(), clues, items.get(0).answered()));
    }
    if (players.size() > set.cards().size()) {
      throw names.fault(
          "there are more names (" + players.size() + ") than cards (" + set.cards().size() + ").");
    }
    return set;
  }

  private static CardSet dealt(Settings settings, List<String> players) {
    List<Item> items = settings.get("items").isPresent() ? ItemFile.read(settings) : List.of();
    Balls balls =
        items.isEmpty()
            ? balls(settings).orElse(Balls.TWENTY_FIVE)
            : new Balls(items.size(), items);
    Setting deck = settings.get("deck");
    Setting count = settings.get("cards");
    if (balls.equals(Balls.TWENTY_FIVE)
        && deck.isDefault()
        && !count.isPresent()
        && players.size() <= USUAL_COUNT) {
      return CardSet.classic(players);
    }
    if (deck.text().isBlank()) {
      throw deck.fault("a deck needs a name.");
    }
    if (Sold.isIn(count)) {
      Sold sold = Sold.read(count);
      return CardSet.deck(deck.text().strip(), balls, sold.highest(), players).only(sold);
    }
    int unstated = players.isEmpty() ? USUAL_COUNT : Math.min(players.size(), Card.MOST);
    return CardSet.deck(
        deck.text().strip(),
        balls,
        count.isPresent() ? count.number(0, Card.MOST) : unstated,
        players);
  }

  private static CardSet fromFile(
      Settings settings, List<String> players, Consumer<String> remarks) {
    Setting file = settings.get("card-file");
    Optional<Balls> stated = balls(settings);
    Setting deck = settings.get("deck");
    if (!deck.isDefault() && !file.overrides(deck)) {
      throw deck.fault("the cards come from a deck or from a card file, not both. Leave one out.");
    }
    CardFile read =
        TextFile.read(
            file,
            settings.get("encoding"),
            text -> new CardFile(new Sheet(text), stated.orElse(Balls.SEVENTY_FIVE)));
    read.remarks().forEach(remarks);
    List<Card> all = read.cards();
    Balls needed =
        all.stream().anyMatch(CardSettings::needs75) ? Balls.SEVENTY_FIVE : Balls.TWENTY_FIVE;
    List<Card> cards = inPlay(all, settings.get("cards"));
    Set<Card> chosen = Set.copyOf(cards);
    List<String> owners =
        IntStream.range(0, all.size())
            .filter(index -> chosen.contains(all.get(index)))
            .mapToObj(read.owners()::get)
            .toList();
    return new CardSet(
        CardSet.Kind.FILE,
        String.valueOf(file.path().getFileName()),
        stated.orElse(needed),
        cards,
        players.isEmpty() ? names(cards, owners) : players);
  }

  private static List<Card> inPlay(List<Card> all, Setting cards) {
    if (!Sold.isIn(cards)) {
      return cards.isPresent() ? all.subList(0, cards.number(0, all.size())) : all;
    }
    Sold sold = Sold.read(cards);
    if (!Sold.of(all).numbers().enclosesAll(sold.numbers())) {
      throw cards.fault("the file has only the cards " + Sold.of(all) + ".");
    }
    return sold.among(all);
  }

  /** The cards' names, up to the last that has an owner. An owner's second card gets its number. */
  private static List<String> names(List<Card> cards, List<String> owners) {
    List<String> names = new ArrayList<>();
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    int named = 0;
    for (Card card : cards) {
      String owner = CharMatcher.whitespace().collapseFrom(owners.get(names.size()), ' ');
      String name = Layout.cut(Text.of(Names.composed(owner)), Names.LONGEST).toString().strip();
      names.add(
          name.isEmpty() ? card.title() : seen.add(name) ? name : name + " #" + card.number());
      named = name.isEmpty() ? named : names.size();
    }
    return names.subList(0, named);
  }

  private static boolean needs75(Card card) {
    return IntStream.range(0, Board.CELLS)
        .anyMatch(cell -> card.board().number(cell) > Balls.TWENTY_FIVE.count());
  }

  private static Optional<Balls> balls(Settings settings) {
    Setting balls = settings.get("balls");
    if (!balls.isPresent()) {
      return Optional.empty();
    }
    if (!List.of("25", "75").contains(balls.text())) {
      throw balls.fault("must be 25 or 75, not \"" + balls.text() + "\".");
    }
    return Optional.of(Balls.of(Integer.parseInt(balls.text())));
  }
}
