package arcade.bingo.internal.paper;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.decks.Books;
import arcade.bingo.internal.cards.decks.CardSource;
import arcade.bingo.internal.cards.decks.CardSources;
import arcade.bingo.internal.cards.decks.CardsInPlay;
import arcade.bingo.internal.cards.decks.Printing;
import arcade.bingo.internal.cards.decks.Purpose;
import arcade.bingo.internal.night.programme.Booking;
import arcade.spi.Chance;
import arcade.spi.Settings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * All that one printing puts on paper.
 *
 * @param set the cards, or those that the pages of the books are named after; none for the page for
 *     the tables alone
 * @param evening the programme that they are for, if any
 * @param programme the file of that
 */
record PrintRun(
    CardSource source,
    CardSet set,
    PrintSettings settings,
    Optional<Booking.Ready> evening,
    Optional<Path> programme) {
  /** Some cards with the title above each: all of them, or those of one page of the books. */
  record Part(CardSet set, Optional<String> title) {}

  /**
   * What some settings ask for.
   *
   * @throws arcade.spi.Fault if they are wrong, or give nothing to print
   */
  static PrintRun of(Settings given, Chance chance) {
    Optional<Booking> booking = Booking.of(given);
    PrintSettings settings = PrintSettings.read(booking.map(Booking::settings).orElse(given));
    Optional<Booking.Ready> evening = booking.map(its -> its.ready(Purpose.PRINTING, chance));
    CardSource source =
        evening
            .map(Booking.Ready::source)
            .orElseGet(() -> CardSources.of(settings.cards(), Purpose.PRINTING));
    CardSet set =
        evening
            .map(Booking.Ready::set)
            .orElseGet(() -> new CardsInPlay(settings.cards(), chance).from(source));
    if (set.cards().isEmpty() && (evening.isEmpty() || settings.format() != Format.HTML)) {
      throw settings.cards().cards().fault(message("fault.nothing-to-write"));
    }
    return new PrintRun(source, set, settings, evening, booking.map(Booking::path));
  }

  /** The title that was asked for, or else the evening's. */
  Optional<String> title() {
    return settings.title().or(() -> evening.map(Booking.Ready::title));
  }

  /** The pages of each book; none without books. */
  List<Books.Page> pages() {
    return evening.map(Booking.Ready::pages).orElse(List.of());
  }

  /** Whether the books get a page that none of them had. */
  boolean addsPages() {
    return source instanceof CardSource.Named named && !named.pages().containsAll(pages());
  }

  List<Part> parts() {
    if (set.cards().isEmpty()) {
      return List.of();
    }
    if (pages().isEmpty()) {
      return List.of(new Part(set, title()));
    }
    return pages().stream()
        .map(page -> new Part(Books.onPage(page.deck(), set), Optional.of(page.heading())))
        .toList();
  }

  /** What is to be remembered of it on a day. */
  Printing printing(Deck deck, LocalDate day) {
    Optional<Books> books =
        evening
            .filter(any -> !pages().isEmpty())
            .map(its -> new Books(its.title(), set.numbers().toString(), pages()));
    return new Printing(
        deck,
        books.isPresent() ? CardRanges.NONE : set.numbers(),
        books,
        day,
        title(),
        source instanceof CardSource.Named named ? named.list() : Optional.empty());
  }
}
