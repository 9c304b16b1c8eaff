package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.ItemCards;
import arcade.bingo.internal.cards.ItemList;
import arcade.bingo.internal.cards.OwnCards;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.CardRanges;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Classic;
import arcade.bingo.internal.rules.FixedCards;
import arcade.bingo.internal.rules.Stock;
import arcade.kit.Names;
import arcade.spi.Chance;
import arcade.spi.Fault;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out the cards in play from the settings, each of which may be left out. */
public final class CardSettings {
  private static final int USUAL_COUNT = 2;

  private CardSettings() {}

  /**
   * Some cards.
   *
   * @param list where their items came from, if they were read for them
   */
  public record Chosen(CardSet set, Optional<ListSource> list) {}

  /** The cards of one game: the classic ones, unless a setting asks for a deck or a file. */
  public static CardSet deal(CardOptions options, Chance chance) {
    return deal(options, players(options), chance);
  }

  /** The same with these names on the first cards, in place of those in the settings. */
  public static CardSet deal(CardOptions options, List<String> players, Chance chance) {
    if (!options.fresh().isOn()) {
      return choose(options, players, DeckRequest.Purpose.PLAYING).set();
    }
    Deck deck = new Deck(freshName(chance), CardFacts.read(options, any -> true).cage());
    return checked(ofDeck(deck, usualCount(players), players, options), players, options);
  }

  /** The cards of an evening's next game: those of the last, as many as are now in play. */
  public static CardSet dealAgain(CardSet last, CardOptions options, Chance chance) {
    if (last.kind() == CardSet.Kind.CLASSIC) {
      return deal(options, chance);
    }
    Stock stock = last.stock();
    if (stock instanceof Deck && options.fresh().isOn()) {
      stock = new Deck(freshName(chance), last.balls());
    }
    return new CardSet(
        stock, stock.cards(inPlay(stock, options.cards()).orElse(last.numbers())), last.owners());
  }

  /** The cards to print. */
  public static Chosen toPrint(CardOptions options) {
    if (options.fresh().isOn()) {
      throw options.fresh().fault(message("fault.fresh-printed"));
    }
    return choose(options, players(options), DeckRequest.Purpose.PRINTING);
  }

  /** Reads the list and finds the deck, as playing or printing would, but deals no card. */
  public static void lookUp(CardOptions options, boolean toPrint) {
    if (!options.fresh().isOn() && !options.hasCardFile()) {
      DeckRequest.find(
          options, toPrint ? DeckRequest.Purpose.PRINTING : DeckRequest.Purpose.PLAYING);
    } else if (options.items().isPresent()) {
      ItemList.read(options);
    }
  }

  /** The shape of the cards, as far as a form needs it. It reads little, and never refuses. */
  public static Shape shape(Settings settings) {
    try {
      return shape(CardOptions.read(settings));
    } catch (Fault wrongType) {
      return Shape.USUAL;
    }
  }

  private static Shape shape(CardOptions options) {
    try {
      if (options.hasCardFile()) {
        return OwnCards.read(options).balls().shape();
      }
      if (options.namesDeck()) {
        return DeckRequest.find(options, DeckRequest.Purpose.PLAYING).deck().balls().shape();
      }
    } catch (Fault ignored) {
      // The form shows it beside its field.
    }
    return options.balls().isPresent()
        ? Balls.of(options.balls().number(), List.of()).shape()
        : Shape.square(options.size().number());
  }

  private static Chosen choose(
      CardOptions options, List<String> players, DeckRequest.Purpose purpose) {
    if (options.hasCardFile()) {
      return new Chosen(checked(fromFile(options, players), players, options), Optional.empty());
    }
    DeckRequest.Found found = DeckRequest.find(options, purpose);
    boolean isNamed = options.namesDeck();
    boolean isClassic =
        found.deck().balls() instanceof Balls.Plain
            && !isNamed
            && !options.cards().isPresent()
            && players.size() <= USUAL_COUNT;
    int unstated =
        found
            .printed()
            .filter(any -> isNamed || players.isEmpty())
            .map(PrintedDeck::cards)
            .orElse(usualCount(players));
    CardSet set = isClassic ? classic(players) : ofDeck(found.deck(), unstated, players, options);
    return new Chosen(checked(set, players, options), found.list());
  }

  private static CardSet ofDeck(
      Deck deck, int unstated, List<String> players, CardOptions options) {
    CardSet set =
        CardSet.of(deck, inPlay(deck, options.cards()).orElse(deck.first(unstated)), players);
    if (deck.balls() instanceof Balls.Items items) {
      ItemCards.checkVariety(items, set.cards().size(), options);
    }
    return set;
  }

  private static String freshName(Chance chance) {
    return Integer.toString(chance.stream("deck").nextInt(Integer.MAX_VALUE));
  }

  private static List<String> players(CardOptions options) {
    Setting names = options.players();
    return names.isPresent() ? Names.checked(names.list(), names) : List.of();
  }

  private static int usualCount(List<String> players) {
    return players.isEmpty() ? USUAL_COUNT : Math.min(players.size(), Card.MOST);
  }

  /** The cards, unless they leave a name or a setting unused, or one's name is another's number. */
  private static CardSet checked(CardSet set, List<String> players, CardOptions options) {
    refuseUnused(options, set.balls());
    if (players.size() > set.cards().size()) {
      throw options.players().fault(message("fault.names", players.size(), set.cards().size()));
    }
    set.owners()
        .forEach(
            (number, name) -> {
              String figures = name.replaceFirst("\\D*", "");
              boolean isNumber =
                  name.matches("#\\d+")
                      || name.equalsIgnoreCase(
                          message(set.balls().shape(), "holder.card", figures));
              if (isNumber && !figures.equals(number.toString())) {
                Setting source = players.isEmpty() ? options.cardFile() : options.players();
                throw source.fault(message("fault.numbered-name", name, number, figures));
              }
            });
    return set;
  }

  /** Refuses what shapes cards of items where the cards have no use for it. */
  private static void refuseUnused(CardOptions options, Balls balls) {
    Setting size = options.size();
    if (options.statesSize()
        && size.number() != CardFacts.sizeOf(balls)
        && !(balls instanceof Balls.Items && options.deck().isGiven() && !size.isGiven())) {
      throw size.fault(message("fault.items-only"));
    }
    Setting free = options.free();
    if (free.isPresent()
        && !(balls instanceof Balls.Items)
        && (balls.letters().isEmpty() || free.text().equalsIgnoreCase("none"))) {
      throw free.fault(message("fault.items-only"));
    }
  }

  private static CardSet fromFile(CardOptions options, List<String> players) {
    OwnCards own = OwnCards.read(options);
    Balls balls = own.balls();
    if (balls.items().isEmpty() && options.hasListBesideCards()) {
      throw options.cardFile().fault(message("fault.numbers-and-items"));
    }
    if (!balls.items().isEmpty() && options.balls().isPresent() && options.balls().isGiven()) {
      throw options.cardFile().fault(message("fault.items-and-balls"));
    }
    if (balls.items().isEmpty() && options.balls().isPresent()) {
      balls = statedFor(balls, options);
    }
    String name = String.valueOf(options.cardFile().path().getFileName());
    Stock stock = new FixedCards(CardSet.Kind.FILE, name, balls, own.cards());
    CardRanges numbers = inPlay(stock, options.cards()).orElse(stock.numbers());
    return players.isEmpty()
        ? new CardSet(stock, stock.cards(numbers), own.names(numbers))
        : CardSet.of(stock, numbers, players);
  }

  /**
   * The balls that are stated, for the cards of a file. Other cards than a preset's bring their
   * own.
   */
  private static Balls statedFor(Balls needed, CardOptions options) {
    Balls stated = Balls.of(options.balls().number(), List.of());
    if (stated.shape().equals(needed.shape()) && stated.count() >= needed.count()) {
      return stated;
    }
    if (!stated.shape().equals(needed.shape()) && !options.balls().isGiven()) {
      return needed;
    }
    throw options.balls().fault(message("fault.file-needs", needed.count()));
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
}
