package arcade.bingo.internal.programmes;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.view.Lines;
import com.google.common.base.Strings;
import com.typesafe.config.ConfigList;
import com.typesafe.config.ConfigObject;
import com.typesafe.config.ConfigRenderOptions;
import com.typesafe.config.ConfigValue;
import com.typesafe.config.ConfigValueType;
import java.util.ArrayList;
import java.util.List;

/**
 * An evening as it is written down. Its settings keep their lines, so that a fault can name them.
 *
 * @param cards the settings that say which cards are played
 * @param hasBooks whether each game has cards of its own
 */
public record Programme(String title, ConfigObject cards, boolean hasBooks, List<Entry> entries) {
  /** The most games and intervals together. */
  static final int MOST_ENTRIES = 50;

  /** The most characters in a title or a prize. */
  static final int LONGEST_TEXT = 80;

  /** The settings that a programme can give for its cards, in the order of its file. */
  static final List<String> CARD_SETTINGS =
      List.of("deck", "balls", "items", "size", "free", "cards");

  /** Copies the entries. */
  public Programme {
    entries = List.copyOf(entries);
  }

  /** A game or an interval. */
  public sealed interface Entry {
    /** Where it is in its file; 0 if it is in none yet. */
    int line();
  }

  /**
   * A game.
   *
   * @param title empty if it goes by its number
   * @param stages its settings {@code pattern} and {@code prize}, as far as it has them
   */
  public record Game(String title, ConfigObject stages, int line) implements Entry {}

  /** A wait between two games. */
  public record Interval(int minutes, int line) implements Entry {}

  /** The games alone. */
  public List<Game> games() {
    return entries.stream().filter(Game.class::isInstance).map(Game.class::cast).toList();
  }

  /** A line for each game and interval. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    int games = 0;
    for (Entry entry : entries) {
      if (entry instanceof Game game) {
        games++;
        lines.add(line(game, games));
      } else if (entry instanceof Interval interval) {
        lines.add(message("interval.of", interval.minutes()));
      }
    }
    return lines;
  }

  private static String line(Game game, int number) {
    List<String> prizes = texts(game.stages(), "prize");
    List<String> stages = new ArrayList<>();
    for (String pattern : texts(game.stages(), "pattern")) {
      String prize = stages.size() < prizes.size() ? prizes.get(stages.size()) : "";
      stages.add(Lines.stage(pattern, Strings.emptyToNull(prize)));
    }
    String heading = game.title().isEmpty() ? message("game.numbered", number) : game.title();
    return stages.isEmpty()
        ? heading
        : message("intermission.prize", heading, String.join("; ", stages));
  }

  /** The same with other entries. */
  Programme with(List<Entry> others) {
    return new Programme(title, cards, hasBooks, others);
  }

  /** A setting's texts; none if it is left out. */
  static List<String> texts(ConfigObject settings, String name) {
    ConfigValue value = settings.get(name);
    if (value == null || value.valueType() == ConfigValueType.NULL) {
      return List.of();
    }
    return value instanceof ConfigList list
        ? list.stream().map(Programme::text).toList()
        : List.of(text(value));
  }

  /** A value as it was written, so that 007 stays 007. */
  static String text(ConfigValue value) {
    return switch (value.valueType()) {
      case STRING, NUMBER, BOOLEAN -> value.atKey("it").getString("it");
      case LIST, OBJECT, NULL -> value.render(ConfigRenderOptions.concise());
    };
  }
}
