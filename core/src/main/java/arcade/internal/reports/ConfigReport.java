package arcade.internal.reports;

import arcade.internal.frontend.Frontend;
import arcade.internal.settings.Declaration;
import arcade.internal.settings.Layers;
import arcade.internal.settings.Section;
import arcade.spi.Text;
import java.nio.file.Path;
import java.util.Optional;

/** Each setting in force, and where its value came from. */
public final class ConfigReport {
  private final Table table = new Table("Key|Value|From");

  /** Adds a row for each of a section's settings. */
  public void add(Section section, Layers settings) {
    for (Declaration setting : section.flags()) {
      String value = settings.display(setting.name()).strip().replace("\n", "; ");
      table.add(
          setting.keys().get(0),
          value.isEmpty() ? "(not set)" : value,
          settings.origin(setting.name()));
    }
  }

  /** Prints the rows, under the name of the config file. */
  public void print(Optional<Path> file, Frontend frontend) {
    frontend.say(
        Text.of("Config file: " + file.map(Path::toString).orElse("none"))
            .above(Text.BLANK)
            .above(frontend.rendered(table)));
  }
}
