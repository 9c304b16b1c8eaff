package arcade.bingo.internal.print;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.decks.DeckOffers;
import arcade.bingo.internal.decks.PrintedDeck;
import arcade.bingo.internal.decks.Printing;
import arcade.bingo.internal.decks.Shelf;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Ticket;
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Shape;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code arcade bingo cards}: writes the cards that the same settings would play. */
public final class CardsTool implements Tool {
  /** The cards of a shape on a page, unless another number is asked for: four, or a strip. */
  public static int usualPerPage(Shape shape) {
    return shape.equals(Ticket.SHAPE) ? Ticket.IN_A_STRIP : 4;
  }

  @Override
  public void run(Workbench workbench) {
    PrintSettings settings = PrintSettings.read(workbench.settings());
    CardSettings.Chosen chosen = cards(settings);
    CardSet set = chosen.set();
    Format format = settings.format();
    String text = written(set, settings);
    Setting out = settings.out();
    if (!out.isPresent()) {
      remember(
          chosen, settings, workbench); // First, since a reader may close the pipe before the end.
      workbench.print(Text.of(text));
      return;
    }
    Destination destination = Destination.of(out, set, format);
    destination.write(text, settings.force());
    Optional<PrintedDeck> printed = remember(chosen, settings, workbench);
    if (format == Format.HTML) {
      workbench.remark(message("cards.open", destination.file().toAbsolutePath()));
      workbench.settings().offer(new FollowUp.Open(message("cards.open-now"), destination.file()));
    }
    printed.map(DeckOffers::play).ifPresent(workbench.settings()::offer);
    if (format != Format.HTML || printed.isEmpty() || !workbench.isAtMenu()) {
      String command =
          workbench.command(PlayingFlags.of(set, printed.isPresent(), settings.cards()));
      workbench.remark(message("cards.written", destination.file(), command));
    }
  }

  /** A form never writes over another deck's page. By flag that takes {@code --force}. */
  @Override
  public void check(Settings given) {
    PrintSettings settings = PrintSettings.read(given);
    CardSet set = cards(settings).set();
    Format format = settings.format();
    if (format == Format.HTML) {
      CardsPage.of(set, settings);
    }
    if (settings.out().isPresent()) {
      List<PrintedDeck> others = new ArrayList<>(new Shelf(given).all());
      others.removeIf(
          other -> set.stock() instanceof Deck deck && other.deck().hasTheCardsOf(deck));
      Destination.of(settings.out(), set, format).check(others);
    }
  }

  private static CardSettings.Chosen cards(PrintSettings settings) {
    CardSettings.Chosen chosen = CardSettings.toPrint(settings.cards());
    if (chosen.set().cards().isEmpty()) {
      throw settings.cards().cards().fault(message("fault.nothing-to-write"));
    }
    return chosen;
  }

  private static String written(CardSet set, PrintSettings settings) {
    // Without a byte order mark, Excel takes a file's accents for other letters.
    boolean needsMark = settings.out().isPresent() && set.balls() instanceof Balls.Items;

    return switch (settings.format()) {
      case TEXT -> CardsText.write(set, settings.title());
      case CSV ->
          (needsMark ? "\uFEFF" : "")
              + CardsCsv.write(set, settings.cards().players().isPresent(), settings.title());
      case HTML -> CardsPage.of(set, settings).write();
    };
  }

  /** Puts a deck on the shelf, or says that it can't. */
  private static Optional<PrintedDeck> remember(
      CardSettings.Chosen chosen, PrintSettings settings, Workbench workbench) {
    if (!(chosen.set().stock() instanceof Deck deck)) {
      return Optional.empty();
    }
    Shelf shelf = new Shelf(workbench.settings());
    try {
      LocalDate today =
          workbench.dateToKeep().orElseThrow(() -> new Fault(message("deck.saving-off")));
      shelf.keep(
          new Printing(
              deck, chosen.set().numbers().highest(), today, settings.title(), chosen.list()));
      return shelf.find(deck);
    } catch (Fault cause) {
      String command = workbench.command(PlayingFlags.of(chosen.set(), false, settings.cards()));
      workbench.remark(message("deck.not-remembered", cause.getMessage(), command));
      return Optional.empty();
    }
  }
}
