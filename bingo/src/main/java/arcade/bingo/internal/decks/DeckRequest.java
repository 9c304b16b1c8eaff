package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.function.Predicate.not;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.rules.Balls;
import arcade.spi.Fault;
import arcade.spi.Setting;
import java.util.List;
import java.util.Optional;

/**
 * Goes from the settings to a deck or a refusal, for a game, the odds and the printer alike. The
 * rule: a game that starts has the cards that were printed.
 */
final class DeckRequest {
  /** What the deck is wanted for. Only printing makes new cards under a name that is in use. */
  enum Purpose {
    PLAYING,
    PRINTING
  }

  /**
   * The deck that was asked for.
   *
   * @param printed what is remembered of it, if it was printed here
   * @param list where its items came from, if they were read for it
   */
  record Found(Deck deck, Optional<PrintedDeck> printed, Optional<ListSource> list) {}

  private final CardOptions options;
  private final Setting given;
  private final Purpose purpose;
  private final List<PrintedDeck> shelf;
  private final DeckName name;
  private final CardFacts facts;

  private DeckRequest(CardOptions options, Purpose purpose) {
    this.options = options;
    this.purpose = purpose;
    given = options.deck();
    // Numbers under no name are always deck 1, so the classic game never reads the shelf.
    boolean mayBePrinted = options.namesDeck() || options.items().isPresent();
    shelf = mayBePrinted ? new Shelf(options.host()).all() : List.of();
    name = DeckName.read(given.text(), shelf);
    boolean nameDecides =
        name.fingerprint().filter(not(DeckName.UNKNOWN::equals)).isPresent()
            || (purpose == Purpose.PLAYING && !name.among(shelf).isEmpty());
    facts = CardFacts.read(options, fact -> fact.isGiven() || !(nameDecides && given.isGiven()));
  }

  /**
   * The deck that some settings ask for.
   *
   * @throws Fault if the room could hold other cards than it has
   */
  static Found find(CardOptions options, Purpose purpose) {
    return new DeckRequest(options, purpose).find();
  }

  private Found find() {
    List<PrintedDeck> meant = meant();
    if (name.name().isEmpty() && meant.isEmpty()) {
      throw given.fault(message("fault.deck"));
    }
    if (purpose == Purpose.PRINTING && facts.haveBalls() && name.fingerprint().isEmpty()) {
      return toPrint(meant);
    }
    if (meant.isEmpty()) {
      return new Found(notPrintedHere(), Optional.empty(), facts.list());
    }
    PrintedDeck printed =
        meant.stream()
            .filter(deck -> facts.fit(deck.deck().balls()))
            .findFirst()
            .orElseThrow(() -> otherCards(meant.get(0)));
    announce(printed);
    return new Found(facts.appliedTo(printed.deck()), Optional.of(printed), facts.list());
  }

  /** The printed decks that the request can mean. With no name of its own, its list tells. */
  private List<PrintedDeck> meant() {
    if (!options.namesDeck()) {
      return shelf.stream().filter(facts::areOfTheListOf).toList();
    }
    List<PrintedDeck> named = name.among(shelf);
    if (name.isUsual() && facts.haveBalls()) {
      return named.stream()
          .filter(deck -> facts.fit(deck.deck().balls()) || facts.areOfTheListOf(deck))
          .toList();
    }
    return named;
  }

  /** The cards as the settings have them now: those of a printed deck, or else new ones. */
  private Found toPrint(List<PrintedDeck> meant) {
    Balls cage = facts.cage();
    List<PrintedDeck> namesakes = name.among(meant);
    for (PrintedDeck printed : namesakes) {
      Deck deck = new Deck(printed.name(), cage);
      if (deck.hasTheCardsOf(printed.deck())) {
        return new Found(deck, Optional.of(printed), facts.list());
      }
    }
    if (!meant.isEmpty()) {
      options.host().remark(message("deck.new-cards", meant.get(0).id(), meant.get(0).date()));
    }
    String spelling = namesakes.isEmpty() ? name.name() : namesakes.get(0).currentName();
    return new Found(new Deck(spelling, cage), Optional.empty(), facts.list());
  }

  /**
   * A deck that was printed elsewhere, or never. A fingerprint settles what the settings leave out.
   */
  private Deck notPrintedHere() {
    if (name.fingerprint().filter(not(DeckName.UNKNOWN::equals)).isEmpty()) {
      if (purpose == Purpose.PLAYING && Books.areAmong(name.name(), shelf)) {
        throw given.fault(message("fault.printed-as-books", name.name()));
      }
      if (purpose == Purpose.PLAYING && !name.isUsual() && !shelf.isEmpty()) {
        options.host().remark(message("deck.not-printed", name.name()));
      }
      return new Deck(name.name(), facts.cage());
    }
    return CardFacts.read(options, any -> true)
        .possibleCages()
        .filter(facts::fit)
        .map(cage -> new Deck(name.name(), cage))
        .filter(deck -> deck.fingerprint().equals(name.fingerprint().get()))
        .findFirst()
        .map(facts::appliedTo)
        .orElseThrow(() -> given.fault(message("fault.fingerprint", given.text().strip())));
  }

  /** Says which printed cards these are, and whether their list has moved on. */
  private void announce(PrintedDeck printed) {
    ListSource list = printed.list();
    if (facts.items().isEmpty() && list != null && list.hasChanged()) {
      options
          .host()
          .remark(message("deck.list-moved-on", list.name(), printed.date(), printed.id()));
      options.shortcuts().accept(DeckOffers.printNew(printed, list));
    } else if (purpose == Purpose.PLAYING) {
      options.host().remark(message("deck.playing", printed.date(), printed.id()));
    }
  }

  /** The refusal of cards that differ from the printed ones, with the two ways out. */
  private Fault otherCards(PrintedDeck printed) {
    options.shortcuts().accept(DeckOffers.choose(printed));
    facts.list().ifPresent(list -> options.shortcuts().accept(DeckOffers.printNew(printed, list)));
    boolean listChanged =
        facts.areOfTheListOf(printed) && !facts.haveTheItemsOf(printed.deck().balls());
    String cause =
        listChanged
            ? message("fault.list-changed", printed.date())
            : message("fault.other-cards", printed.date(), printed.contents());
    Setting blamed = listChanged || !options.namesDeck() ? options.items() : given;
    return blamed.fault(cause + "\n" + message("fault.ways-out", printed.id()));
  }
}
