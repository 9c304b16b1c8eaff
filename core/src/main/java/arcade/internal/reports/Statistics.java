package arcade.internal.reports;

import static arcade.internal.Catalogue.message;
import static java.util.stream.Collectors.joining;

import arcade.internal.saves.Days;
import arcade.internal.saves.SavedGames;
import arcade.spi.Messages;
import arcade.spi.Names;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Splitter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Each player's record at each kind of game, worked out from the finished games. */
final class Statistics {
  private Statistics() {}

  /** The statistics of games that are listed oldest first. A repeat doesn't count. */
  static Text of(
      List<SavedGames.Entry> games, LocalDate today, Function<String, Messages> catalogues) {
    boolean anyDaily = false;
    Map<String, Map<String, Career>> byKind = new TreeMap<>();
    for (SavedGames.Entry game : games) {
      Optional<LocalDate> day = Days.playedInTime(game);
      UnaryOperator<String> label = name -> label(name, catalogues.apply(game.game()));
      String variant =
          Splitter.on(", ").splitToStream(game.category()).map(label).collect(joining(", "));
      String kind =
          message(day.isPresent() ? "stats.daily" : "stats.game", game.game())
              + (variant.isEmpty() ? "" : " (" + variant + ")");
      for (Standing standing :
          game.outcome()
              .filter(any -> !game.repeat())
              .map(Status.Over::standings)
              .orElse(List.of())) {
        byKind
            .computeIfAbsent(kind, any -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER))
            .computeIfAbsent(Names.composed(standing.name()), name -> new Career())
            .add(standing, day, label);
        anyDaily |= day.isPresent();
      }
    }
    if (byKind.isEmpty()) {
      return Text.of(message("stats.none"));
    }
    Table table = new Table(message("stats.headings"));
    List<Text> details = new ArrayList<>();
    byKind.forEach(
        (kind, careers) ->
            careers.forEach(
                (name, career) -> {
                  table.add(
                      Stream.concat(Stream.of(kind, name), career.figures(today).stream())
                          .toArray());
                  details.add(career.details(kind + ", " + name));
                }));
    Text key = Text.of(Style.MUTED, message("stats.streak"));
    return table.text().above(anyDaily ? key : Text.EMPTY).above(Text.stack(details));
  }

  /** A saved name in words. A release saved "Guesses per word" for what is now guesses-per-word. */
  private static String label(String name, Messages messages) {
    return messages.find("stats." + name.toLowerCase(Locale.ROOT).replace(' ', '-')).orElse(name);
  }
}
