package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.ItemCards;
import arcade.bingo.internal.cards.OwnCards;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Classic;
import arcade.bingo.internal.rules.FixedCards;
import arcade.bingo.internal.rules.Stock;
import arcade.spi.Chance;
import arcade.spi.Names;
import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
            ? Optional.of(freshName(chance))
            : Optional.empty());
  }

  /** The cards of an evening's next game: those of the last, as many as are now in play. */
  public static CardSet dealAgain(CardSet last, Settings settings, Chance chance) {
    if (last.kind() == CardSet.Kind.CLASSIC) {
      return deal(settings, chance);
    }
    Stock stock = last.stock();
    if (stock instanceof Deck && applies(settings, FRESH, "deck", "card-file")) {
      stock = new Deck(freshName(chance), last.balls());
    }
    return new CardSet(
        stock,
        stock.cards(inPlay(stock, settings.get("cards")).orElse(last.numbers())),
        last.owners());
  }

  private static String freshName(Chance chance) {
    return Integer.toString(chance.stream("deck").nextInt(Integer.MAX_VALUE));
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
            .noneMatch(known -> known.fingerprint().equals(new Deck(name, balls).fingerprint()))) {
      settings.remark(message("deck.differs", namesakes.get(0).label()));
    }
    if (name.isEmpty()) {
      throw deck.fault(message("fault.deck"));
    }
    int unstated =
        printed
            .map(PrintedDeck::cards)
            .orElse(players.isEmpty() ? USUAL_COUNT : Math.min(players.size(), Card.MOST));
    Deck stock = new Deck(name, balls);
    CardSet set = CardSet.of(stock, inPlay(stock, count).orElse(stock.first(unstated)), players);
    if (balls instanceof Balls.Items items) {
      ItemCards.checkVariety(items, set.cards().size(), settings);
    }
    return set;
  }

  private static CardSet fromFile(Settings settings, List<String> players) {
    OwnCards own = OwnCards.read(settings);
    Balls balls = own.balls();
    if (balls.items().isEmpty() && applies(settings, "card-file", "items")) {
      balls = balls(settings).orElse(balls);
      if (balls.count() < own.balls().count()) {
        throw settings.get("balls").fault(message("fault.file-needs-75"));
      }
    }
    String name = String.valueOf(settings.get("card-file").path().getFileName());
    Stock stock = new FixedCards(CardSet.Kind.FILE, name, balls, own.cards());
    CardRanges numbers = inPlay(stock, settings.get("cards")).orElse(stock.numbers());
    return players.isEmpty()
        ? new CardSet(stock, stock.cards(numbers), own.names(numbers))
        : CardSet.of(stock, numbers, players);
  }

  /** The cards that a setting counts, or picks as in 1-80,95-100; empty if it has no value. */
  private static Optional<CardRanges> inPlay(Stock stock, Setting cards) {
    if (!cards.isPresent()) {
      return Optional.empty();
    }
    String written = String.join(",", cards.list());
    if (written.matches("\\d{1,2},\\d00")) {
      throw cards.fault(message("fault.cards-comma"));
    }
    if (written.matches(".*\\d *[-–,].*")) {
      return Optional.of(picked(written, stock, cards));
    }
    int count = cards.number(0, Card.MOST);
    if (stock instanceof FixedCards file && count > file.all().size()) {
      throw cards.fault(message("fault.not-in-file", stock.numbers()));
    }
    return Optional.of(stock.first(count));
  }

  private static CardRanges picked(String written, Stock stock, Setting cards) {
    CardRanges picked;
    try {
      picked = CardRanges.parse(written);
    } catch (IllegalArgumentException e) {
      throw cards.fault(message("fault.cards"));
    }
    if (!stock.numbers().encloses(picked)) {
      throw cards.fault(
          stock instanceof Deck
              ? message("fault.cards")
              : message("fault.not-in-file", stock.numbers()));
    }
    return picked;
  }

  private static CardSet classic(List<String> players) {
    List<String> names = new ArrayList<>(players);
    while (names.size() < USUAL_COUNT) {
      String usual = message("player", names.size() + 1);
      names.add(names.stream().anyMatch(usual::equalsIgnoreCase) ? message("player", 1) : usual);
    }
    return Classic.cards(names);
  }

  private static Optional<Balls> balls(Settings settings) {
    Setting balls = settings.get("balls");
    return balls.isPresent() ? Optional.of(Balls.of(balls.number(), List.of())) : Optional.empty();
  }
}
