package arcade.internal.reports;

import arcade.internal.frontend.Frontend;
import arcade.internal.settings.SettingsInForce;
import arcade.spi.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Each setting in force, and where its value came from. */
final class ConfigReport {
  private ConfigReport() {}

  /** A row for each setting, under the name of the config file. */
  static Text of(Optional<Path> file, List<SettingsInForce.Report> settings, Frontend frontend) {
    Table table = new Table("Key|Value|From");
    for (SettingsInForce.Report setting : settings) {
      String origin = setting.origin().replace(": " + setting.key(), "");
      table.add(setting.key(), setting.value().isEmpty() ? "(not set)" : setting.value(), origin);
    }
    return Text.of("Config file: " + file.map(Path::toString).orElse("none"))
        .above(Text.BLANK)
        .above(frontend.rendered(table));
  }
}
