package arcade.internal.setup;

import arcade.internal.settings.Layers;
import arcade.internal.settings.Preset;
import arcade.internal.settings.Reading;
import arcade.spi.Advice;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a form is about.
 *
 * @param way empty for the host's own options
 * @param base the settings before any answer
 * @param fields the settings that it asks for
 * @param adviser gives the advice for some settings
 * @param check throws a fault if some settings won't do, and changes nothing
 */
record Subject(
    String title,
    String action,
    Optional<Way> way,
    Layers base,
    Fields fields,
    Function<Layers, Advice> adviser,
    Consumer<Reading> check) {
  /** What is suggested under some answers. The user's own preset is as good as an answer. */
  Map<String, String> suggested(Map<String, String> answers) {
    Map<String, String> suggested =
        new TreeMap<>(adviser.apply(base.answering(answers)).suggested());
    way.flatMap(Way::preset).ifPresent(preset -> suggested.keySet().removeIf(preset::hasUsers));
    return suggested;
  }

  /** Whether a setting picks the day of a daily game. */
  boolean isDay(String name) {
    return name.equals("seed") && way.flatMap(Way::preset).filter(Preset::isDaily).isPresent();
  }
}
