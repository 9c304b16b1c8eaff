package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.ItemList;
import arcade.bingo.internal.cards.OwnCards;
import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.decks.DeckOffers;
import arcade.bingo.internal.print.CardsTool;
import arcade.bingo.internal.print.Separator;
import arcade.bingo.internal.programmes.Booking;
import arcade.bingo.internal.programmes.Programme;
import arcade.bingo.internal.programmes.Programmes;
import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.Level;
import arcade.bingo.internal.rules.Ticket;
import arcade.bingo.internal.view.Lines;
import arcade.bingo.internal.view.PatternPicture;
import arcade.kit.Numbers;
import arcade.spi.Canvas;
import arcade.spi.Fault;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.Shape;
import arcade.spi.Text;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What Bingo tells a form about its fields, most of which depends on the shape of the cards. */
record FormAdvice(Settings settings) {
  private static final ImmutableMap<String, Integer> PACES =
      ImmutableMap.of("pace.relaxed", 8, "pace.steady", 5, "pace.brisk", 3, "pace.frantic", 2);
  private static final List<Integer> STRIPS = List.of(1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100);

  Optional<String> usual(String setting) {
    return switch (setting) {
      case "pattern" -> Optional.of(String.join(",", Patterns.usual(shape())));
      case "every" -> Optional.of("0");
      case "separator" -> Optional.of(Separator.usual().name().toLowerCase(Locale.ROOT));
      case "per-page" ->
          Optional.of(Integer.toString(CardsTool.usualPerPage(shape(), cardsInABook())));
      default -> Optional.empty();
    };
  }

  List<Game.Offer> offers(String setting) {
    return switch (setting) {
      case "deck" -> DeckOffers.all(settings);
      case "free" ->
          settings.get("items").isPresent()
              ? List.of(new Game.Offer("none", message("free.no-centre"), Map.of()))
              : List.of();
      case "programme" ->
          Lists.transform(
              new Programmes(settings).names(), name -> new Game.Offer(name, name, Map.of()));
      case "every" -> paces();
      case "players" ->
          settings.get("mark").isOn()
              ? Stream.of(Level.values()).map(FormAdvice::computer).toList()
              : List.of();
      case "pattern" -> forTickets(Patterns.usual(Ticket.SHAPE), Lines::patternName);
      case "per-page" ->
          forTickets(
              List.of(1, 2, 4, Ticket.IN_A_STRIP),
              count -> message("setting.per-page.tickets", count));
      case "cards" ->
          forTickets(
              Lists.transform(STRIPS, strips -> strips * Ticket.IN_A_STRIP),
              count -> message("setting.cards.strips", count / Ticket.IN_A_STRIP, count));
      default -> List.of();
    };
  }

  Optional<String> describe(String setting) {
    return switch (setting) {
      case "items" ->
          Optional.of(message("found.items", ItemList.read(CardOptions.read(settings)).size()));
      case "card-file" ->
          Optional.of(
              message("found.cards", OwnCards.read(CardOptions.read(settings)).cards().size()));
      case "deck", "name" -> DeckOffers.describe(settings.get(setting).text(), settings);
      case "cards" -> partOfAStrip();
      case "programme" ->
          ofTheProgramme(Booking::programme)
              .map(programme -> message("found.programme", programme.games().size()));
      default -> Optional.empty();
    };
  }

  Optional<Game.Newest> newest(String setting) {
    if (!setting.equals("deck")) {
      return Optional.empty();
    }
    return CardSettings.latest(CardOptions.read(settings))
        .map(deck -> new Game.Newest(deck.id(), deck.id() + " " + deck.order()));
  }

  Text illustrate(String setting, Canvas room) {
    return setting.equals("pattern")
        ? PatternPicture.gallery(new Patterns(settings, shape()).all(), room)
        : Text.EMPTY;
  }

  /** Someone who wants 20 strips may well type 20. */
  private Optional<String> partOfAStrip() {
    int count = Numbers.whole(String.join(",", settings.get("cards").list())).orElse(0);
    if (count % Ticket.IN_A_STRIP == 0
        || count > Card.MOST / Ticket.IN_A_STRIP
        || !shape().equals(Ticket.SHAPE)) {
      return Optional.empty();
    }
    return Optional.of(message("found.tickets", count, count * Ticket.IN_A_STRIP));
  }

  /** For a person who marks, the paces in words. A clue takes twice as long as a number. */
  private List<Game.Offer> paces() {
    List<Game.Offer> paces = new ArrayList<>();
    if (settings.get("mark").isOn()) {
      paces.add(new Game.Offer("0", message("pace.own"), Map.of()));
      PACES.forEach(
          (words, forNumbers) -> {
            int seconds = settings.get("items").isPresent() ? 2 * forNumbers : forNumbers;
            paces.add(new Game.Offer(Integer.toString(seconds), message(words, seconds), Map.of()));
          });
    }
    return paces;
  }

  private static Game.Offer computer(Level level) {
    return new Game.Offer(
        Table.name(level), message("level." + level.name().toLowerCase(Locale.ROOT)), Map.of());
  }

  private <T> List<Game.Offer> forTickets(List<T> values, Function<T, String> label) {
    if (!shape().equals(Ticket.SHAPE)) {
      return List.of();
    }
    return values.stream()
        .map(value -> new Game.Offer(value.toString(), label.apply(value), Map.of()))
        .toList();
  }

  private Shape shape() {
    return CardSettings.shape(ofTheProgramme(Booking::settings).orElse(settings));
  }

  private int cardsInABook() {
    return ofTheProgramme(Booking::programme)
        .filter(Programme::hasBooks)
        .map(programme -> programme.games().size())
        .orElse(0);
  }

  /** Empty with no programme, or with a faulty one, which the form shows when it tries it. */
  private <T> Optional<T> ofTheProgramme(Function<Booking, T> part) {
    try {
      return Booking.of(settings).map(part);
    } catch (Fault faulty) {
      return Optional.empty();
    }
  }
}
