package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardFile;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.ItemCards;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Classic;
import arcade.spi.Board;
import arcade.spi.Chance;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the cards in play from the settings, each of which may be left out. */
public final class CardSettings {
  private static final int USUAL_COUNT = 2;
  private static final String FRESH = "fresh-cards";

  private CardSettings() {}

  /** The classic cards, unless a setting asks for a deck or a file. */
  public static CardSet read(Settings settings) {
    return read(settings, Optional.empty());
  }

  /** The cards of one game, for which {@code --fresh-cards} has chance name a deck. */
  public static CardSet deal(Settings settings, Chance chance) {
    return read(
        settings,
        applies(settings, FRESH, "deck", "card-file")
            ? Optional.of(Integer.toString(chance.stream("deck").nextInt(Integer.MAX_VALUE)))
            : Optional.empty());
  }

  private static CardSet read(Settings settings, Optional<String> freshDeck) {
    Setting names = settings.get("players");
    List<String> players = names.isPresent() ? Names.checked(names.list(), names) : List.of();
    CardSet set =
        freshDeck.isEmpty()
                && !settings.get("items").overrides(settings.get("card-file"))
                && applies(settings, "card-file", "deck")
            ? fromFile(settings, players)
            : dealt(settings, players, freshDeck);
    refuseUnused(settings, set);
    if (players.size() > set.cards().size()) {
      throw names.fault(message("fault.names", players.size(), set.cards().size()));
    }
    return set;
  }

  /** Refuses what shapes cards of items where the cards have no use for it. */
  private static void refuseUnused(Settings settings, CardSet set) {
    Balls balls = set.balls();
    Setting free = settings.get("free");
    if (!settings.get("size").isDefault() && settings.get("size").number() != balls.side()) {
      throw settings.get("size").fault(message("fault.items-only"));
    }
    if (free.isPresent()
        && !(balls instanceof Balls.Items)
        && (balls.letters().isEmpty() || free.text().equalsIgnoreCase("none"))) {
      throw free.fault(message("fault.items-only"));
    }
    for (String name : List.of("column", "swap")) {
      if (isGiven(settings, name)
          && !(balls instanceof Balls.Items && isGiven(settings, "items"))) {
        throw settings.get(name).fault(message("fault.items-only"));
      }
    }
  }

  /**
   * Whether a setting is given, and none of the settings that exclude it comes from a stronger
   * source.
   *
   * @throws arcade.spi.Fault if one comes from an equally strong source
   */
  private static boolean applies(Settings settings, String name, String... rivals) {
    Setting setting = settings.get(name);
    if (setting.isDefault()
        || Stream.of(rivals)
            .anyMatch(rival -> settings.get(rival).overrides(setting) && isGiven(settings, rival))
        || !isGiven(settings, name)) {
      return false;
    }
    for (String rival : rivals) {
      if (!setting.overrides(settings.get(rival)) && isGiven(settings, rival)) {
        throw setting.fault(message("fault.rivals", name, rival));
      }
    }
    return true;
  }

  private static boolean isGiven(Settings settings, String name) {
    Setting setting = settings.get(name);
    return !setting.isDefault()
        && (List.of(FRESH, "swap").contains(name) ? setting.isOn() : setting.isPresent());
  }

  private static CardSet dealt(
      Settings settings, List<String> players, Optional<String> freshDeck) {
    Setting deck = settings.get("deck");
    Setting count = settings.get("cards");
    String named = deck.text().strip();
    List<PrintedDeck> namesakes =
        deck.isDefault() || freshDeck.isPresent()
            ? List.of()
            : PrintedDeck.all(settings).stream()
                .filter(known -> named.equals(known.name()) || named.equalsIgnoreCase(known.id()))
                .toList();
    Optional<PrintedDeck> printed =
        namesakes.stream()
            .findFirst()
            .filter(
                any ->
                    Stream.of("items", "balls")
                        .noneMatch(
                            other ->
                                isGiven(settings, other) && !deck.overrides(settings.get(other))));
    Balls balls =
        printed
            .map(PrintedDeck::cage)
            .orElseGet(
                () ->
                    applies(settings, "items", "balls")
                        ? ItemCards.balls(settings)
                        : balls(settings).orElse(new Balls.Plain()));
    if (balls instanceof Balls.Plain
        && deck.isDefault()
        && freshDeck.isEmpty()
        && !count.isPresent()
        && players.size() <= USUAL_COUNT) {
      return classic(players);
    }
    String name = freshDeck.orElse(namesakes.isEmpty() ? named : namesakes.get(0).name());
    if (!namesakes.isEmpty()
        && namesakes.stream()
            .noneMatch(known -> known.fingerprint().equals(Deck.fingerprint(name, balls)))) {
      settings.remark(message("deck.differs", namesakes.get(0).label()));
    }
    if (name.isEmpty()) {
      throw deck.fault(message("fault.deck"));
    }
    int unstated =
        printed
            .map(PrintedDeck::cards)
            .orElse(players.isEmpty() ? USUAL_COUNT : Math.min(players.size(), Card.MOST));
    CardSet set =
        Deck.inPlay(
            name,
            balls,
            ranges(count)
                .orElseGet(
                    () ->
                        CardRanges.upTo(count.isPresent() ? count.number(0, Card.MOST) : unstated)),
            players);
    if (balls instanceof Balls.Items items) {
      ItemCards.checkVariety(items, set.cards().size(), settings);
    }
    return set;
  }

  private static CardSet fromFile(Settings settings, List<String> players) {
    Setting file = settings.get("card-file");
    CardSet all =
        TextFile.read(
            file,
            settings.get("encoding"),
            text -> {
              Sheet sheet = new Sheet(text);
              return ItemCards.read(sheet, settings)
                  .orElseGet(() -> numbered(new CardFile(sheet, new Balls.Lettered()), settings));
            });
    Balls balls = all.balls();
    if (balls.items().isEmpty() && applies(settings, "card-file", "items")) {
      balls = balls(settings).orElse(balls);
      if (balls.count() < all.balls().count()) {
        throw settings.get("balls").fault(message("fault.file-needs-75"));
      }
    }
    List<Card> cards = inPlay(all.cards(), settings.get("cards"));
    Set<Card> chosen = Set.copyOf(cards);
    List<String> owners =
        IntStream.range(0, all.cards().size())
            .filter(index -> chosen.contains(all.cards().get(index)))
            .mapToObj(index -> all.isNamed(index) ? all.players().get(index) : "")
            .toList();
    return new CardSet(
        CardSet.Kind.FILE,
        String.valueOf(file.path().getFileName()),
        balls,
        cards,
        players.isEmpty() ? names(cards, owners) : players);
  }

  private static CardSet numbered(CardFile read, Settings settings) {
    read.remarks().forEach(settings::remark);
    return new CardSet(
        CardSet.Kind.FILE,
        "",
        read.cards().stream().anyMatch(CardSettings::needs75)
            ? new Balls.Lettered()
            : new Balls.Plain(),
        read.cards(),
        read.owners());
  }

  /** The cards that a setting picks, as in 1-80,95-100; empty where a lone number counts them. */
  public static Optional<CardRanges> ranges(Setting cards) {
    String ranges = cards.isPresent() ? String.join(",", cards.list()) : "";
    if (ranges.matches("\\d{1,2},\\d00")) {
      throw cards.fault(message("fault.cards-comma"));
    }
    try {
      return ranges.matches(".*\\d *[-–,].*")
          ? Optional.of(CardRanges.parse(ranges))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw cards.fault(message("fault.cards"));
    }
  }

  private static CardSet classic(List<String> players) {
    List<String> names = new ArrayList<>(players);
    while (names.size() < USUAL_COUNT) {
      String usual = message("player", names.size() + 1);
      names.add(names.stream().anyMatch(usual::equalsIgnoreCase) ? message("player", 1) : usual);
    }
    return Classic.cards(names);
  }

  private static List<Card> inPlay(List<Card> all, Setting cards) {
    Optional<CardRanges> picked = ranges(cards);
    int count = picked.isEmpty() && cards.isPresent() ? cards.number(0, Card.MOST) : all.size();
    if (count > all.size()
        || (picked.isPresent()
            && !CardRanges.of(all).numbers().enclosesAll(picked.get().numbers()))) {
      throw cards.fault(message("fault.not-in-file", CardRanges.of(all)));
    }
    return picked.map(ranges -> ranges.among(all)).orElse(all.subList(0, count));
  }

  /** The cards' names, up to the last that has an owner. An owner's second card gets its number. */
  private static List<String> names(List<Card> cards, List<String> owners) {
    List<String> names = new ArrayList<>();
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    int named = 0;
    for (Card card : cards) {
      String owner = CharMatcher.whitespace().collapseFrom(owners.get(names.size()), ' ');
      String name = Layout.cut(Text.of(Names.composed(owner)), Names.LONGEST).toString().strip();
      names.add(name.isEmpty() || seen.add(name) ? name : name + " #" + card.number());
      named = name.isEmpty() ? named : names.size();
    }
    return names.subList(0, named);
  }

  private static boolean needs75(Card card) {
    return IntStream.range(0, Board.CELLS)
        .anyMatch(cell -> card.board().number(cell) > new Balls.Plain().count());
  }

  private static Optional<Balls> balls(Settings settings) {
    Setting balls = settings.get("balls");
    return balls.isPresent() ? Optional.of(Balls.of(balls.number(), List.of())) : Optional.empty();
  }
}
