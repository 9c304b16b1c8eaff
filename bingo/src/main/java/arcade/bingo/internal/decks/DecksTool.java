package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.rules.Item;
import arcade.spi.FollowUp;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code arcade bingo decks}: lists the printed decks, or shows, renames or deletes one. */
public final class DecksTool implements Tool {
  private static final String NAME = "name";
  private static final String RENAME = "rename";
  private static final String DELETE = "delete";
  private static final int WIDTH = 76;

  @Override
  public Optional<String> operand() {
    return Optional.of(NAME);
  }

  @Override
  public void check(Settings settings) {

    if (settings.get(RENAME).isPresent()) {
      newName(named(settings), settings);
    } else if (settings.get(DELETE).isOn()) {
      settings.remark(message("decks.delete.warning", named(settings).deck().id()));
    }
  }

  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    if (settings.get(RENAME).isPresent()) {
      PrintedDeck deck = named(settings);
      String name = newName(deck, settings);
      new Shelf(settings).rename(deck, name);
      workbench.remark(message("decks.renamed", deck.deck().id(), name));
    } else if (settings.get(DELETE).isOn()) {
      PrintedDeck deck = named(settings);
      new Shelf(settings).delete(deck);
      workbench.remark(message("decks.deleted", deck.id()));
    } else if (settings.get(NAME).isPresent()) {
      show(named(settings), workbench);
      return;
    }
    list(workbench);
  }

  private static void list(Workbench workbench) {
    List<PrintedDeck> decks = new Shelf(workbench.settings()).all();
    if (decks.isEmpty()) {
      workbench.print(Text.of(message("decks.none")));
    }
    for (PrintedDeck deck : decks) {
      String line = message("decks.line", deck.label(), DeckOffers.note(deck));
      if (workbench.isAtMenu()) {
        workbench
            .settings()
            .offer(new FollowUp.Run(line, "decks", "my-decks", Map.of(NAME, deck.id())));
      } else {
        workbench.print(Text.of(line));
      }
    }
  }

  private static void show(PrintedDeck deck, Workbench workbench) {
    workbench.print(Text.of(Style.HEADING, deck.label()).above(DeckOffers.note(deck)));
    if (deck.renamed() != null) {
      workbench.print(Text.of(message("decks.on-the-cards", deck.deck().id())));
    }
    if (deck.title() != null) {
      workbench.print(Text.of(message("decks.title", deck.title())));
    }
    List<Item> items = deck.deck().balls().items();
    if (!items.isEmpty()) {
      workbench.print(
          Text.BLANK.above(
              Text.wrapped(String.join("; ", Lists.transform(items, Item::answered)), WIDTH)));
    }
    Settings settings = workbench.settings();
    settings.offer(DeckOffers.play(deck));
    settings.offer(DeckOffers.printMore(deck));
    settings.offer(
        new FollowUp.Run(
            message("preset.rename.action"),
            "decks",
            RENAME,
            ImmutableMap.of(NAME, deck.id(), RENAME, deck.currentName())));
    settings.offer(
        new FollowUp.Run(
            message("preset.delete.action"), "decks", DELETE, Map.of(NAME, deck.id())));
  }

  /** The one deck that is named. Among namesakes it takes the fingerprint. */
  private static PrintedDeck named(Settings settings) {
    Setting name = settings.get(NAME);
    List<PrintedDeck> all = new Shelf(settings).all();
    List<PrintedDeck> found = DeckName.read(name.text(), all).among(all);
    if (found.isEmpty()) {
      throw name.fault(message("decks.unknown", name.text()));
    }
    if (found.size() > 1) {
      throw name.fault(
          message("fault.namesakes", String.join(", ", Lists.transform(found, PrintedDeck::id))));
    }
    return found.get(0);
  }

  /** A new name must mean this deck and no other, unless it is the one on its cards. */
  private static String newName(PrintedDeck deck, Settings settings) {
    Setting rename = settings.get(RENAME);
    DeckName name = DeckName.read(rename.text(), List.of());
    if (name.name().isEmpty()
        || name.fingerprint().isPresent()
        || name.name().equals(deck.currentName())) {
      throw rename.fault(message("fault.new-name"));
    }
    boolean isTaken =
        name.among(new Shelf(settings).all()).stream().anyMatch(other -> !other.equals(deck));
    if (isTaken && !name.name().equals(deck.name())) {
      throw rename.fault(message("fault.name-taken", name.name()));
    }
    return name.name();
  }
}
