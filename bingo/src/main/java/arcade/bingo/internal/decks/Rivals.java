package arcade.bingo.internal.decks;

import static arcade.bingo.internal.Catalogue.message;

import arcade.spi.Setting;
import arcade.spi.Settings;
import java.util.List;
import java.util.stream.Stream;

/** Tells which of some settings that exclude each other counts. */
final class Rivals {
  private Rivals() {}

  /**
   * Whether a setting is given, and none of the settings that exclude it comes from a stronger
   * source.
   *
   * @throws arcade.spi.Fault if one comes from an equally strong source
   */
  static boolean applies(Settings settings, String name, String... rivals) {
    Setting setting = settings.get(name);
    if (setting.isDefault()
        || Stream.of(rivals)
            .anyMatch(rival -> settings.get(rival).overrides(setting) && isGiven(settings, rival))
        || !isGiven(settings, name)) {
      return false;
    }
    for (String rival : rivals) {
      if (!setting.overrides(settings.get(rival)) && isGiven(settings, rival)) {
        throw setting.fault(message("fault.rivals", name, rival));
      }
    }
    return true;
  }

  /** Whether the user has given a setting a value, or turned a switch on. */
  static boolean isGiven(Settings settings, String name) {
    Setting setting = settings.get(name);
    return !setting.isDefault()
        && (List.of("fresh-cards", "swap").contains(name) ? setting.isOn() : setting.isPresent());
  }
}
