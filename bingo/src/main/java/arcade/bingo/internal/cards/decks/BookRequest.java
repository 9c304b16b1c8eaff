package arcade.bingo.internal.cards.decks;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.files.CardOptions;
import arcade.spi.Fault;
import com.google.common.collect.Lists;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Goes from a programme's settings to its books. Once they are printed, nothing changes their
 * cards.
 */
public final class BookRequest {
  private BookRequest() {}

  /**
   * The books that some settings name, for the evening with a title.
   *
   * @throws Fault if the room could hold other books than those
   */
  public static CardSource.Named find(CardOptions options, String evening, Purpose purpose) {
    List<PrintedDeck> shelf = new Shelf(options.host()).all();
    DeckName name = DeckName.read(options.deck().text(), shelf);
    List<PrintedDeck> namesakes = name.among(shelf);
    String spelling = namesakes.isEmpty() ? name.name() : namesakes.get(0).name();
    Optional<PrintedDeck> printed =
        namesakes.stream()
            .filter(deck -> deck.books() != null)
            .findFirst()
            .or(() -> ofDeckFileTwo(spelling, shelf));
    if (printed.isPresent()) {
      return asPrinted(printed.get(), options);
    }
    CardSource.Named fresh = DeckRequest.find(options, Purpose.PRINTING);
    if (purpose == Purpose.PLAYING) {
      for (PrintedDeck other : shelf) {
        if (other.books() != null && other.books().evening().equalsIgnoreCase(evening)) {
          throw options.deck().fault(message("books.other-deck", evening, other.currentName()));
        }
      }
      options.host().remark(message("books.not-printed", name.name()));
    }
    return new CardSource.Named(
        new Deck(fresh.deck().name(), fresh.deck().balls()), fresh.list(), List.of());
  }

  /**
   * Books as version 2 of the deck file has them: a deck for each page, named after the books and
   * titled as it is headed.
   */
  static Optional<PrintedDeck> ofDeckFileTwo(String name, List<PrintedDeck> shelf) {
    String start = DeckName.key(name + Books.Page.BETWEEN);
    List<PrintedDeck> decks =
        shelf.stream()
            .filter(deck -> deck.version() == 2)
            .filter(
                deck ->
                    deck.name().contains(Books.Page.BETWEEN)
                        && DeckName.key(deck.name()).startsWith(start))
            .toList();
    if (decks.isEmpty()) {
      return Optional.empty();
    }
    PrintedDeck latest = decks.get(0);
    Balls balls = latest.deck().balls();
    List<Books.Page> pages =
        Lists.reverse(decks).stream()
            .filter(page -> page.deck().hasTheCardsOf(new Deck(page.name(), balls)))
            .map(page -> new Books.Page(requireNonNullElse(page.title(), page.name()), page.name()))
            .toList();
    Books books = new Books("", CardRanges.upTo(latest.cards()).toString(), pages);
    String spelling =
        latest.name().startsWith(name)
            ? name
            : StringUtils.substringBefore(latest.name(), Books.Page.BETWEEN);
    Printing printing =
        new Printing(
            new Deck(spelling, balls),
            CardRanges.NONE,
            Optional.of(books),
            LocalDate.parse(latest.printed()),
            Optional.empty(),
            Optional.ofNullable(latest.list()));
    return Optional.of(PrintedDeck.after(printing, Optional.empty(), latest.order()));
  }

  /**
   * The books keep their items though their list has changed or gone. Other balls, another list or
   * another size are refused.
   */
  private static CardSource.Named asPrinted(PrintedDeck printed, CardOptions options) {
    Books books = requireNonNull(printed.books());
    Deck deck = new Deck(printed.name(), printed.deck().balls(), CardRanges.parse(books.numbers()));
    ListSource list = printed.list();
    boolean isListGone = list != null && list.isGone();
    CardFacts facts =
        CardFacts.read(
            options, fact -> fact.isGiven() && !(isListGone && fact.equals(options.items())));
    if (list != null && facts.areOfTheListOf(printed) && !facts.haveTheItemsOf(deck.balls())) {
      options
          .host()
          .remark(message("deck.list-moved-on", list.name(), printed.date(), printed.id()));
      facts = facts.withoutItems();
    }
    if (!facts.fit(deck.balls())) {
      throw options.deck().fault(message("books.other-cards", printed.date(), printed.contents()));
    }
    return new CardSource.Named(
        facts.appliedTo(deck), facts.list().or(() -> Optional.ofNullable(list)), books.pages());
  }
}
