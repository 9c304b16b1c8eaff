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
import arcade.spi.Fault;
import arcade.spi.FollowUp;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code arcade bingo cards}: writes the cards that the same settings would play. */
public final class CardsTool implements Tool {
  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    CardSettings.Chosen chosen = cards(settings);
    CardSet set = chosen.set();
    Format format = Format.of(settings);
    String text = written(set, format, settings);
    Setting out = settings.get("out");
    if (!out.isPresent()) {
      remember(chosen, workbench); // First, since a reader may close the pipe before the end.
      workbench.print(Text.of(text));
      return;
    }
    Destination destination = Destination.of(out, set, format);
    destination.write(text, settings.get("force").isOn());
    Optional<PrintedDeck> printed = remember(chosen, workbench);
    if (format == Format.HTML) {
      workbench.remark(message("cards.open", destination.file().toAbsolutePath()));
      settings.offer(new FollowUp.Open(message("cards.open-now"), destination.file()));
    }
    printed.map(DeckOffers::play).ifPresent(settings::offer);
    if (format != Format.HTML || printed.isEmpty() || !workbench.isAtMenu()) {
      String command = workbench.command(PlayingFlags.of(set, printed.isPresent(), settings));
      workbench.remark(message("cards.written", destination.file(), command));
    }
  }

  /** A form never writes over another deck's page. By flag that takes {@code --force}. */
  @Override
  public void check(Settings settings) {
    CardSet set = cards(settings).set();
    Format format = Format.of(settings);
    if (format == Format.HTML) {
      CardsPage.of(set, title(settings), settings);
    }
    if (settings.get("out").isPresent()) {
      List<PrintedDeck> others = new ArrayList<>(new Shelf(settings).all());
      others.removeIf(
          other -> set.stock() instanceof Deck deck && other.deck().hasTheCardsOf(deck));
      Destination.of(settings.get("out"), set, format).check(others);
    }
  }

  private static CardSettings.Chosen cards(Settings settings) {
    CardSettings.Chosen chosen = CardSettings.toPrint(settings);
    if (chosen.set().cards().isEmpty()) {
      throw settings.get("cards").fault(message("fault.nothing-to-write"));
    }
    return chosen;
  }

  private static String written(CardSet set, Format format, Settings settings) {
    // Without a byte order mark, Excel takes a file's accents for other letters.
    boolean needsMark = settings.get("out").isPresent() && set.balls() instanceof Balls.Items;

    return switch (format) {
      case TEXT -> CardsText.write(set, title(settings));
      case CSV ->
          (needsMark ? "\uFEFF" : "")
              + CardsCsv.write(set, settings.get("players").isPresent(), title(settings));
      case HTML -> CardsPage.of(set, title(settings), settings).write();
    };
  }

  private static Optional<String> title(Settings settings) {
    Setting title = settings.get("title");
    return title.isPresent() ? Optional.of(title.text()) : Optional.empty();
  }

  /** Puts a deck on the shelf, or says that it can't. */
  private static Optional<PrintedDeck> remember(CardSettings.Chosen chosen, Workbench workbench) {
    if (!(chosen.set().stock() instanceof Deck deck)) {
      return Optional.empty();
    }
    Settings settings = workbench.settings();
    Shelf shelf = new Shelf(settings);
    try {
      LocalDate today =
          workbench.dateToKeep().orElseThrow(() -> new Fault(message("deck.saving-off")));
      shelf.keep(
          new Printing(
              deck, chosen.set().numbers().highest(), today, title(settings), chosen.list()));
      return shelf.find(deck);
    } catch (Fault cause) {
      String command = workbench.command(PlayingFlags.of(chosen.set(), false, settings));
      workbench.remark(message("deck.not-remembered", cause.getMessage(), command));
      return Optional.empty();
    }
  }
}
