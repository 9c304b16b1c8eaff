package arcade.bingo.internal.cards.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.collect.Lists;
import java.util.List;

/** The renaming or the deleting of a deck, as the settings of {@code bingo decks} ask for it. */
record DeckChange(Settings settings) {
  boolean isAskedFor() {
    return deletes() || settings.get("rename").isPresent();
  }

  /** Refuses a name that won't do, and warns of what deleting means. */
  void check() {
    if (!deletes()) {
      newName(deck());
    } else {
      settings.remark(message("decks.delete.warning", deck().deck().id()));
    }
  }

  void make() {
    PrintedDeck deck = deck();
    if (!deletes()) {
      String name = newName(deck);
      new Shelf(settings).rename(deck, name);
      settings.remark(message("decks.renamed", deck.deck().id(), name));
    } else {
      new Shelf(settings).delete(deck);
      settings.remark(message("decks.deleted", deck.id()));
    }
  }

  /** The one deck that is named. Among namesakes it takes the fingerprint. */
  PrintedDeck deck() {
    Setting name = settings.get("name");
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

  private boolean deletes() {
    return settings.get("delete").isOn();
  }

  /** A new name must mean this deck and no other, unless it is the one on its cards. */
  private String newName(PrintedDeck deck) {
    Setting rename = settings.get("rename");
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
