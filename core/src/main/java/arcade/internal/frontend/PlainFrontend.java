package arcade.internal.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.Catalogue;
import arcade.internal.terminal.Keyboard;
import arcade.spi.Fault;
import arcade.spi.Scene;
import arcade.spi.Settings;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A conversation that only ever adds lines, and echoes nothing that was typed. */
public sealed class PlainFrontend extends Frontend permits SpokenFrontend {
  private final Environment environment;
  private final Palette palette;

  private final Supplier<Keyboard> keyboard;
  private Text parting = Text.EMPTY;

  /** Thrown when nobody reads the output any more, to end the program quietly. */
  public static final class Closed extends RuntimeException {
    Closed(IOException cause) {
      super(cause);
    }
  }

  /** A frontend with no colour, for what is said before the settings are known. */
  public PlainFrontend(Environment environment) {
    this(environment, Palette.NONE);
  }

  PlainFrontend(Environment environment, Palette palette) {
    this.environment = environment;
    this.palette = palette;
    keyboard = Suppliers.memoize(() -> Keyboard.ofLines(environment.in()));
  }

  @Override
  public void show(String title, View view) {
    say(view.plain());
  }

  @Override
  public void waitForReader() {}

  @Override
  public Form.Filled fill(Form form) {
    return new SpokenForm(this).fill(form);
  }

  @Override
  public void browse(Supplier<Map<String, Text>> pages, Supplier<Text> whole) {
    say(whole.get());
  }

  @Override
  public void restyle(Settings settings, List<Scene> sample) {}

  /** A pipe echoes nothing, so its prompt still needs a line end. */
  @Override
  public void endLine() {
    say(Text.BLANK);
  }

  @Override
  public boolean isAttended() {
    return false;
  }

  @Override
  public Presenter presenter(String title, Optional<Duration> timeLeft) {
    return new PlainPresenter(this);
  }

  @Override
  public void clear(String title) {}

  @Override
  public void say(Text text) {
    write(palette.paint(text));
  }

  @Override
  public void warn(String lines) {
    writeError(Palette.NONE.paint(Text.of(lines)));
  }

  @Override
  public void progress(String line) {
    if (environment.terminal().isPresent()) {
      writeError("\r" + line + "\r");
    }
  }

  @Override
  public void leaveBehind(Text text) {
    parting = text;
  }

  @Override
  void prompt(String prompt) {
    write(Palette.harmless(prompt));
  }

  @Override
  Answer read(Question question) {
    Optional<String> line = keyboard.get().line();
    return line.isPresent() ? new Answer.Line(line.get()) : new Answer.Leave();
  }

  @Override
  public void close() {
    if (environment.terminal().isPresent() && parting.height() > 0) {
      writeError("\n" + Palette.NONE.paint(parting));
    }
  }

  private void write(String text) {
    try {
      environment.out().write(text.getBytes(UTF_8));
    } catch (IOException e) {
      if (isClosedPipe(e)) {
        throw new Closed(e);
      }
      throw new Fault(Catalogue.message("failed.output", String.valueOf(e.getMessage())));
    }
  }

  /** Java tells only by a message in the locale's language, so this asks how that one reads. */
  private static boolean isClosedPipe(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
    } catch (IOException sample) {
      if (message.equals(sample.getMessage())) {
        return true;
      }
    }
    return message.contains("pipe");
  }

  private void writeError(String text) {
    try {
      environment.err().write(text.getBytes(UTF_8));
    } catch (IOException ignored) {
      // There is nowhere left to report it, and play can go on without.
    }
  }
}
