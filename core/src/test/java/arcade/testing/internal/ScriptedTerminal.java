package arcade.testing.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.Terminal;
import com.google.common.collect.Comparators;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jline.terminal.Size;

/**
 * A terminal whose user follows a script, on a clock that moves only while the program waits.
 *
 * <p>In the script, a string is sent in one burst once the program waits for nothing but a key; a
 * {@link Duration} is a silence, after which the next step comes whatever the program is doing; and
 * a {@link Terminal.Size} is a resize. {@link Run#SNAPSHOT} marks the screen as it then stands. An
 * {@link Iterator} is asked for a step each time that one is due, until it has no more.
 */
final class ScriptedTerminal implements Terminal {
  private static final Duration IDLE = Duration.ofHours(1);

  /** How long the user takes to act once the program waits. */
  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final Deque<Object> script;
  private final Deque<Key> sent = new ArrayDeque<>();
  private final PrintStream out;
  private Size size;
  private Duration now = Duration.ZERO;
  private String parting = "";

  ScriptedTerminal(List<Object> script, Size size, OutputStream out) {
    this.script = new ArrayDeque<>(script);
    this.size = size;
    this.out = new PrintStream(out, true, UTF_8);
  }

  @Override
  public Key next(Duration patience) {
    if (!sent.isEmpty()) {
      return sent.remove();
    }
    if (script.peek() instanceof Duration silence) {
      script.remove();
      now = now.plus(Comparators.min(silence, patience));
      if (patience.compareTo(silence) < 0) {
        script.push(silence.minus(patience));
        return Key.Named.NONE;
      }
    } else if (patience.compareTo(IDLE) < 0) {
      now = now.plus(patience);
      return Key.Named.NONE;
    } else {
      now = now.plus(PAUSE);
    }
    if (script.peek() instanceof Iterator<?> steps) {
      if (!steps.hasNext()) {
        return Key.Named.CLOSED;
      }
      script.push(steps.next());
    }
    if (Run.SNAPSHOT.equals(script.peek())) {
      out.print(script.remove());
    }
    if (script.isEmpty()) {
      return Key.Named.CLOSED;
    }
    Object step = script.remove();
    if (step instanceof Size resized) {
      size = resized;
      out.print(Run.RESIZE);
      return Key.Named.REDRAW;
    }
    step.toString().chars().forEach(character -> sent.add(new Key.Typed((char) character)));
    return sent.remove();
  }

  @Override
  public Duration uptime() {
    return now;
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public void paint(String escapes) {
    out.print(escapes);
  }

  @Override
  public void leaveBehind(String text) {
    parting = text;
  }

  @Override
  public void close() {
    out.print(parting);
  }
}
