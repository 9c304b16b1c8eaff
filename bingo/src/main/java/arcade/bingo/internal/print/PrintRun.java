package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.decks.Books;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.decks.ListSource;
import arcade.bingo.internal.programmes.Booking;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Plan;
import arcade.spi.Settings;
import java.util.List;
import java.util.Optional;

/**
 * All that one printing puts on paper.
 *
 * @param set the cards, or those that the books are named after
 * @param evening the programme that they are for, if any
 * @param list where the items came from, if they were read just now
 */
record PrintRun(
    CardSet set,
    PrintSettings settings,
    Optional<Booking.Ready> evening,
    Optional<ListSource> list) {
  /** Some cards with the title above each: all of them, or those of one game in the books. */
  record Part(CardSet set, Optional<String> title) {}

  /**
   * What some settings ask for.
   *
   * @throws arcade.spi.Fault if they are wrong, or give no card
   */
  static PrintRun of(Settings given) {
    Optional<Booking> booking = Booking.of(given);
    PrintSettings settings = PrintSettings.read(booking.map(Booking::settings).orElse(given));
    CardSettings.Chosen chosen = CardSettings.toPrint(settings.cards());
    if (chosen.set().cards().isEmpty()) {
      throw settings.cards().cards().fault(message("fault.nothing-to-write"));
    }
    return new PrintRun(
        chosen.set(), settings, booking.map(its -> its.on(chosen.set())), chosen.list());
  }

  /** The title that was asked for, or else the evening's. */
  Optional<String> title() {
    return settings.title().or(() -> evening.map(Booking.Ready::title));
  }

  /** The games that have a card in each book; none without books. */
  List<Plan.Game> gamesInABook() {
    return evening.filter(Booking.Ready::hasBooks).map(Booking.Ready::games).orElse(List.of());
  }

  List<Part> parts() {
    if (gamesInABook().isEmpty()) {
      return List.of(new Part(set, title()));
    }
    return gamesInABook().stream()
        .map(game -> new Part(Books.cardsFor(game, set), Optional.of(game.title())))
        .toList();
  }
}
