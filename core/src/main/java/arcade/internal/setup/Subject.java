package arcade.internal.setup;

import arcade.internal.Catalogue;
import arcade.internal.frontend.Languages;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Reading;
import arcade.spi.Game;
import arcade.spi.Settings;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a form is about.
 *
 * @param way empty for the host's own options
 * @param base the settings before any answer
 * @param asked the settings that come first
 * @param rare those behind "More"
 * @param check throws a fault if some settings won't do, and changes nothing
 */
record Subject(
    String title,
    String action,
    Optional<Way> way,
    Layers base,
    List<Declaration> asked,
    List<Declaration> rare,
    Consumer<Reading> check) {
  private static final int DAYS_OFFERED = 60;

  /** All its settings. */
  List<Declaration> settings() {
    return Stream.concat(asked.stream(), rare.stream()).toList();
  }

  Declaration setting(String name) {
    return base.declaration(name);
  }

  /** Whether a setting picks the day of a daily game. */
  boolean isDay(String name) {
    return name.equals("seed") && way.flatMap(Way::preset).filter(Preset::isDaily).isPresent();
  }

  /** The newest offers for the first fields of a preset's game, but none that would undo a flag. */
  Map<String, Game.Newest> newest() {
    Map<String, Game.Newest> newest = new TreeMap<>();
    if (way.isEmpty() || way.get().preset().isEmpty() || way.get().tool().isPresent()) {
      return newest;
    }
    Game<?> rules = way.get().game().rules();
    Reading reading = new Reading(base);
    for (Declaration field : asked) {
      rules
          .newest(field.name(), reading)
          .filter(
              found ->
                  rules.offers(field.name(), reading).stream()
                      .filter(offer -> offer.value().equals(found.value()))
                      .flatMap(offer -> offer.implies().keySet().stream())
                      .noneMatch(base::isGiven))
          .ifPresent(found -> newest.put(field.name(), found));
    }
    return newest;
  }

  /** The usual value of each field that has none, where the game knows one. */
  Map<String, String> usualValues(Layers answered, Settings reading) {
    Map<String, String> values = new TreeMap<>();
    for (Declaration field : settings()) {
      if (answered.display(field.name()).isEmpty()) {
        usual(field.name(), reading).ifPresent(value -> values.put(field.name(), value));
      }
    }
    return values;
  }

  Optional<String> usual(String name, Settings reading) {
    return way.flatMap(its -> its.game().rules().usual(name, reading));
  }

  /** The values that a setting is offered in place of its declared ones. */
  List<Game.Offer> offers(String name, Settings settings, LocalDate today) {
    if (isDay(name)) {
      return Stream.iterate(today.minusDays(1), day -> day.minusDays(1))
          .limit(DAYS_OFFERED)
          .map(day -> new Game.Offer(day.toString(), Catalogue.message("form.day", day), Map.of()))
          .toList();
    }
    return way.map(its -> its.game().rules().offers(name, settings))
        .orElseGet(() -> name.equals("messages") ? Languages.offers() : List.of());
  }
}
