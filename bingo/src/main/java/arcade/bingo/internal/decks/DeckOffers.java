package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.rules.Card;
import arcade.bingo.internal.rules.Face;
import arcade.spi.Board;
import arcade.spi.FollowUp;
import arcade.spi.Game;
import arcade.spi.Settings;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The printed decks as forms offer them, and the ways from one form to another. */
public final class DeckOffers {
  private DeckOffers() {}

  /** Every printed deck, with the values that choosing it gives the other fields. */
  public static List<Game.Offer> all(Settings settings) {
    return new Shelf(settings).all().stream().map(DeckOffers::offer).toList();
  }

  /** What a form shows beside a deck that it has picked. */
  public static Optional<String> describe(String id, Settings settings) {
    return new Shelf(settings)
        .all().stream().filter(deck -> deck.id().equals(id)).findFirst().map(DeckOffers::note);
  }

  /** What a deck holds, and whether its list has moved on. */
  static String note(PrintedDeck deck) {
    boolean isBehind = deck.list() != null && deck.list().hasChanged();
    return isBehind ? message("deck.note-changed", deck.contents()) : deck.contents();
  }

  /** Opens the form of a game with a printed deck. */
  public static FollowUp play(PrintedDeck deck) {
    return new FollowUp.Play(
        message("deck.play"), deck.items() == null ? "night" : "items", Map.of("deck", deck.id()));
  }

  /** Opens the form to print as many cards again, after those that there are. */
  public static FollowUp printMore(PrintedDeck deck) {
    int first = Math.min(deck.cards() + 1, Card.MOST);
    int last = Math.min(2 * deck.cards(), Card.MOST);
    return new FollowUp.Run(
        message("deck.print-more"),
        "cards",
        deck.items() == null ? "print" : "print-items",
        ImmutableMap.of(
            "deck",
            deck.id(),
            "cards",
            first + "-" + last,
            "title",
            Strings.nullToEmpty(deck.title())));
  }

  /** Picks a printed deck in the form that is open. */
  static FollowUp choose(PrintedDeck deck) {
    return new FollowUp.Answers(message("deck.choose", deck.date()), Map.of("deck", deck.id()));
  }

  /** Opens the form to print a list as it is now, in the way that a deck was printed. */
  static FollowUp printNew(PrintedDeck deck, ListSource list) {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put("items", list.items());
    answers.put("deck", deck.currentName());
    answers.putAll(list.reading());
    answers.putAll(shape(deck));
    answers.put("title", Strings.nullToEmpty(deck.title()));
    return new FollowUp.Run(message("deck.print-new"), "cards", "print-items", answers);
  }

  private static Game.Offer offer(PrintedDeck deck) {
    Map<String, String> implied = new TreeMap<>(shape(deck));
    for (String supplied : List.of("items", "balls", "card-file", "column")) {
      implied.put(supplied, "");
    }
    implied.put("swap", "false");
    return new Game.Offer(deck.id(), deck.label(), implied);
  }

  private static Map<String, String> shape(PrintedDeck deck) {
    Face face = requireNonNullElse(deck.face(), Face.USUAL);
    return ImmutableMap.of(
        "cards",
        Integer.toString(deck.cards()),
        "size",
        Integer.toString(face.side()),
        "free",
        centre(face));
  }

  private static String centre(Face face) {
    if (face.equals(Face.USUAL) || face.side() < Board.SIDE) {
      return "";
    }
    return face.hasFreeCentre() ? face.free() : "none";
  }
}
