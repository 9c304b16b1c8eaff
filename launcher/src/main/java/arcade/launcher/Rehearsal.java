package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.console.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.Wiring;
import arcade.spi.Plugin;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Plays the opening of every game to nobody. The start script watches which classes that loads, and
 * keeps them in a class-data archive.
 */
final class Rehearsal {
  /** A menu line, then a word and a number, so that most games get as far as a saved move. */
  private static final String TYPED = "1\nabout\n1\n:quit\n";

  private Rehearsal() {}

  /** Takes an empty folder to save into. */
  public static void main(String[] arguments) {
    Wiring.warmUp();
    for (boolean terminal : List.of(false, true)) {
      Main.host().run(stage(arguments[0], terminal), List.of());
      for (Plugin plugin : Catalog.onClassPath()) {
        Main.host().run(stage(arguments[0], terminal), List.of(plugin.id(), "--seed", "1"));
      }
    }
  }

  private static Environment stage(String folder, boolean terminal) {
    Environment real = Environment.system();
    return new Environment(
        new ByteArrayInputStream(TYPED.getBytes(UTF_8)),
        real.out(),
        real.err(),
        terminal,
        Map.of("ARCADE_DATA", folder),
        real.properties(),
        Path.of(folder),
        real.now(),
        real.sleep());
  }
}
