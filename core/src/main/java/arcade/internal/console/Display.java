package arcade.internal.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.spi.Fault;
import arcade.spi.Settings;
import arcade.spi.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The only writer of standard output and standard error. No control character gets through it. */
public final class Display {
  /** The columns that everything is laid out for. */
  public static final int WIDTH = 80;

  private final Environment environment;
  private final Appearance appearance;

  /** Thrown when nobody reads the output any more, to end the program quietly. */
  public static final class Closed extends RuntimeException {
    Closed(IOException cause) {
      super(cause);
    }
  }

  private Display(Environment environment, Appearance appearance) {
    this.environment = environment;
    this.appearance = appearance;
  }

  /** A display for what is said before the settings are known. */
  public static Display plain(Environment environment) {
    return new Display(environment, Appearance.PLAIN);
  }

  /** A display that looks as the host's settings say. */
  public static Display of(Settings settings, Environment environment) {
    return new Display(environment, Appearance.of(settings, environment));
  }

  /** Whether games show their terminal screens rather than plain output. */
  public boolean showsScreens() {
    return appearance.screens();
  }

  /** Prints whole lines. */
  public void print(Text text) {
    write(painted(text));
  }

  /** Prints a prompt, with no line end. */
  public void prompt(String prompt) {
    write(harmless(prompt));
  }

  /** Prints lines on a cleared terminal; where it can't be cleared, after an empty line. */
  public void redraw(Text text) {
    write((appearance.movesCursor() ? "\033[H\033[J" : "\n") + painted(text));
  }

  /** Prints on standard error. */
  public void notice(String lines) {
    StringBuilder safe = new StringBuilder();
    lines.lines().forEach(line -> safe.append(harmless(line)).append('\n'));
    writeError(safe.toString());
  }

  /** Writes over the current line of standard error, where games show screens. */
  void status(String line) {
    if (appearance.screens()) {
      writeError("\r" + line + "\r");
    }
  }

  private String painted(Text text) {
    StringBuilder painted = new StringBuilder();
    Optional<Theme> theme = appearance.theme();
    for (List<Text.Span> line : text.lines()) {
      for (Text.Span span : line) {
        String characters = harmless(span.characters());
        painted.append(
            theme.isPresent() ? theme.get().paint(span.style(), characters) : characters);
      }
      painted.append('\n');
    }
    return painted.toString();
  }

  /** Replaces what a terminal would obey: control characters and changes of writing direction. */
  private static String harmless(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char next = characters[i];
      if (Character.isISOControl(next)
          || (next >= 0x2028 && next <= 0x202E)
          || (next >= 0x2066 && next <= 0x2069)) {
        characters[i] = '?';
      }
    }
    return new String(characters);
  }

  private void write(String text) {
    try {
      environment.out().write(text.getBytes(UTF_8));
    } catch (IOException e) {
      // Java tells a full disk from a closed pipe only by the message.
      if (String.valueOf(e.getMessage()).contains("space")) {
        throw new Fault("Can't write the output: " + e.getMessage() + ".");
      }
      throw new Closed(e);
    }
  }

  private void writeError(String text) {
    try {
      environment.err().write(text.getBytes(UTF_8));
    } catch (IOException ignored) {
      // There is nowhere left to report it, and play can go on without.
    }
  }
}
