package arcade.bingo.internal.night.programme;

import arcade.bingo.internal.cards.patterns.Patterns;
import arcade.spi.Dialog;
import java.util.LinkedHashMap;
import java.util.Map;

/** The forms that change, print and play the programme with a name. */
public record ProgrammeForms(String name, Programme programme) {
  private static final String FOLDER = "~/Bingo cards/";

  /** The form for a new programme. */
  static Dialog.Form toCreate() {
    return Dialog.Form.of("programme-new", "title", "balls", "cards", "books")
        .withMore("deck", "items", "size", "free")
        .startingOn(Map.of("balls", "75", "cards", "60"))
        .answered("title", "")
        .answered("deck", "");
  }

  /** The form that plays a programme; with an empty name, it asks for one. */
  public static Dialog.Form toPlay(String name) {
    return Dialog.Form.of("programme", "programme", "cards", "every", "caller")
        .withMore("claims", "seed")
        .startingOn(Map.of("caller", "draw", "claims", "true"))
        .answered("programme", name)
        .answered("cards", "");
  }

  Dialog.Form toPrint() {
    return Dialog.Form.of("print-programme", "programme", "cards", "per-page", "out")
        .withMore("format", "separator")
        .startingOn(Map.of("out", FOLDER))
        .answered("programme", name)
        .answered("cards", "");
  }

  Dialog.Form toPrintThePageForTheTables() {
    return Dialog.Form.of("print-tables", "out")
        .startingOn(Map.of("out", FOLDER, "format", "html"))
        .answered("programme", name)
        .answered("cards", "0");
  }

  /** The form of a game or an interval at an index. */
  Dialog.Form toPut(Programme.Entry entry, int index) {
    Map<String, String> answers = cardAnswers();
    answers.put("place", Integer.toString(index + 1));
    answers.put("remove", "false");
    if (entry instanceof Programme.Interval interval) {
      return Dialog.Form.of("programme-interval", "minutes", "place", "remove")
          .answered(answers)
          .answered("minutes", Integer.toString(interval.minutes()));
    }
    Programme.Game game = (Programme.Game) entry;
    return Dialog.Form.of("programme-game", "title", "pattern", "prize", "place", "remove")
        .answered(answers)
        .answered("title", game.title())
        .answered("pattern", String.join(",", game.patterns()))
        .answered("prize", Patterns.prizes(game.prizes()));
  }

  Dialog.Form toDelete() {
    return Dialog.Form.of("programme-delete", "name").answered("name", name);
  }

  /** The form of its cards and books, under a title. */
  Dialog.Form toChangeDetails(String title) {
    return Dialog.Form.of("programme-details", "title", "deck", "balls", "cards", "books")
        .withMore("items", "size", "free")
        .answered(cardAnswers())
        .answered("title", title)
        .answered("books", Boolean.toString(programme.hasBooks()));
  }

  private Map<String, String> cardAnswers() {
    Map<String, String> answers = new LinkedHashMap<>();
    for (String setting : Programme.CARD_SETTINGS) {
      answers.put(setting, programme.card(setting));
    }
    return answers;
  }
}
