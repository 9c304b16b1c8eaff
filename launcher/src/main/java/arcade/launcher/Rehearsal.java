package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.cli.Installation;
import arcade.internal.frontend.Environment;
import arcade.internal.plugins.Catalog;
import arcade.internal.plugins.WarmUp;
import arcade.internal.terminal.JLineTerminal;
import arcade.internal.terminal.Terminal;
import arcade.spi.Plugin;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.TerminalBuilder;

/**
 * Plays the opening of every game to nobody. The classes that this loads go into the {@link
 * Archive}.
 */
final class Rehearsal {
  /** A game's name, then a word and a number, so that most games get as far as a saved move. */
  private static final String TYPED = "lingo\nabout\n1\n:quit\n";

  private Rehearsal() {}

  /** Takes an empty folder to save into. */
  static void play(Path folder) {
    WarmUp.begin();
    Installation.check(Environment.system());
    for (boolean terminal : List.of(false, true)) {
      Main.host().run(stage(folder, terminal), List.of());
      for (Plugin plugin : Catalog.onClassPath()) {
        Main.host().run(stage(folder, terminal), List.of(plugin.id(), "--seed", "1"));
      }
    }
  }

  private static Environment stage(Path folder, boolean terminal) {
    Environment real = Environment.system();
    return new Environment(
        new ByteArrayInputStream(TYPED.getBytes(UTF_8)),
        real.out(),
        real.err(),
        terminal ? Optional.of(Rehearsal::terminal) : Optional.empty(),
        Map.of("ARCADE_DATA", folder.toString()),
        real.properties(),
        folder,
        real.now());
  }

  private static Terminal terminal() {
    return new JLineTerminal(
        TerminalBuilder.builder()
            .system(false)
            .streams(new SlowTypist(), OutputStream.nullOutputStream()));
  }

  /** Waits before each key, since a screen is drawn only when no key is waiting. */
  private static final class SlowTypist extends InputStream {
    private final InputStream keys = new ByteArrayInputStream((TYPED + "\4").getBytes(UTF_8));

    @Override
    public int read() throws IOException {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
      return keys.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return super.read(buffer, offset, Math.min(1, length));
    }
  }
}
