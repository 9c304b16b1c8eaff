package arcade.lingo.internal.game;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.words.Language;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.lists.Lengths;
import arcade.lingo.internal.words.lists.WordList;
import arcade.lingo.internal.words.lists.WordSettings;
import arcade.spi.Advice;
import arcade.spi.Adviser;
import arcade.spi.Fault;
import arcade.spi.Messages;
import arcade.spi.Setting;
import arcade.spi.Settings;
import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What Lingo tells a form about its fields. */
final class FormAdvice implements Advice {
  private static final String LIST = "dictionary";

  /** A list of one's own is played whole, and any guess will do. */
  private static final Map<String, String> WITH_A_LIST =
      Map.of(
          "length",
          "any",
          "words",
          "all",
          "guesses",
          "any",
          "final",
          "false",
          "easy-words",
          "false");

  /** By screen reader, nothing is against the clock unless that is asked for. */
  private static final Map<String, String> WHEN_SPOKEN = Map.of("clock", "0", "final", "false");

  private final Adviser.Situation form;
  private final Settings settings;
  private final Supplier<WordList> list = Suppliers.memoize(this::readList);

  FormAdvice(Adviser.Situation form) {
    this.form = form;
    settings = form.settings();
  }

  @Override
  public Map<String, String> suggested() {
    Map<String, String> values = new HashMap<>(form.isSpoken() ? WHEN_SPOKEN : Map.of());
    if (form.way().equals("own-words")) {
      values.put("hints", "false");
    }
    Setting language = settings.get("language");
    Language spoken = new Language(Messages.language().getLanguage());
    if (WordSettings.hasBuiltInWords(spoken)
        && (!language.isPresent() || language.isGiven() || language.text().equals("en"))) {
      values.put("language", spoken.tag());
    }
    values.keySet().retainAll(form.fields());
    if (settings.get(LIST).isGiven() && settings.get(LIST).isPresent() && form.tool().isEmpty()) {
      values.putAll(WITH_A_LIST);
    }
    return values;
  }

  @Override
  public String note(String field) {
    if (!field.equals(LIST)) {
      return "";
    }
    Spelling spelling = WordSettings.spelling(settings);
    IntSummaryStatistics lengths =
        list.get().words().stream().mapToInt(spelling::length).summaryStatistics();
    if (lengths.getCount() == 0) {
      throw settings.get(LIST).fault(message("fault.no-words", settings.get(LIST).path()));
    }
    return message(
        lengths.getMin() == lengths.getMax() ? "found.one-length" : "found",
        lengths.getCount(),
        lengths.getMin(),
        lengths.getMax());
  }

  /** The other ways to read the list. */
  @Override
  public List<Shortcut> shortcuts() {
    if (!form.tool().isEmpty()
        || !form.fields().contains(LIST)
        || !settings.get(LIST).isPresent()) {
      return List.of();
    }
    try {
      return list.get().notes().stream().flatMap(note -> note.shortcut().stream()).toList();
    } catch (Fault shownBesideItsField) {
      return List.of();
    }
  }

  private WordList readList() {
    return WordSettings.dictionary(
        settings, WordSettings.spelling(settings), new Lengths(List.of()));
  }
}
