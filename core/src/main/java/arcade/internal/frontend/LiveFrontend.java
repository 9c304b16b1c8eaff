package arcade.internal.frontend;

import arcade.internal.terminal.Key;
import arcade.internal.terminal.KeyReader;
import arcade.internal.terminal.Terminal;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Scene;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A conversation on a terminal: keys, resizes and time come in, and whole screens go out. */
public final class LiveFrontend implements Frontend {
  /** How often a running clock is redrawn. */
  private static final Duration TICK = Duration.ofMillis(200);

  /** A key that follows Enter this closely was pasted with it. */
  private static final Duration PASTE_GAP = Duration.ofMillis(8);

  /** A key that is held down repeats at least this often. */
  private static final Duration REPEAT_GAP = Duration.ofMillis(100);

  private static final Duration FOREVER = Duration.ofDays(365);
  private static final Question NO_QUESTION = new Question("", "");

  private final Terminal terminal;
  private final Palette palette;
  private final boolean motion;
  private final boolean highContrast;
  private final KeyReader keys;
  private final Painter painter;
  private final LineEditor editor = new LineEditor();
  private String title = "";
  private Function<Canvas, Text> picture = canvas -> Text.EMPTY;
  private Text news = Text.EMPTY;
  private Text pinned = Text.EMPTY;
  private Text unseenWarnings = Text.EMPTY;
  private Text parting = Text.EMPTY;
  private int scrolled;
  private int hiddenNews;

  private boolean pasting;
  private boolean ended;
  private boolean newsIsToCopy;

  /** Until when a key that would draw a ball counts as held down, or as pressed during the draw. */
  private Duration deafUntil = Duration.ZERO;

  LiveFrontend(Terminal terminal, Palette palette, boolean motion, boolean highContrast) {
    this.highContrast = highContrast;
    this.terminal = terminal;
    this.palette = palette;
    this.motion = motion;
    keys = new KeyReader(terminal);
    painter = new Painter(terminal, palette);
  }

  /** The room that a picture has in a window of this size. */
  public static Canvas room(Terminal.Size size) {
    return Screen.room(size);
  }

  @Override
  public void show(String heading, View view) {
    title = heading;
    picture = view::screen;
    news = pinned.height() > 0 ? Text.EMPTY : news;
    pinned = Text.EMPTY;
  }

  @Override
  public boolean isHighContrast() {
    return highContrast;
  }

  @Override
  public void clear(String heading) {
    show(heading, () -> Text.EMPTY);
  }

  @Override
  public void say(Text text) {
    news = news.above(text);
  }

  @Override
  public void warn(String lines) {
    Text warning = Text.of(Style.WARNING, lines);
    say(warning);
    unseenWarnings = unseenWarnings.above(warning);
  }

  @Override
  public synchronized void progress(String line) {
    paint(canvas -> Text.of(line), Text.EMPTY, NO_QUESTION);
  }

  @Override
  public void leaveBehind(Text text) {
    parting = text;
    terminal.leaveBehind(palette.paint(text));
  }

  /** Says something whose long lines the terminal itself wraps, so that a copy has no break. */
  public void sayToCopy(Text text) {
    say(text);
    newsIsToCopy = true;
  }

  /** The prompt is drawn with the rest of the screen. */
  @Override
  public void prompt(String prompt) {}

  @Override
  public Answer read(Question question) {
    Optional<Countdown> clock = question.clock();
    String sign = "Ready?";
    while (!ended) {
      boolean paused = clock.filter(Countdown::isWaiting).isPresent();
      sign = paused ? sign : "Paused";
      if (clock.isPresent() && clock.get().left().isZero()) {
        editor.press(Key.Named.ESCAPE);
        clearNews();
        return new Answer.Timeout();
      }
      if (!isKeyWaiting(Duration.ZERO)) {
        paint(hidesPosition(question) ? pauseSign(sign) : picture, news, question);
      }
      Key key = await(paused ? Optional.empty() : clock);
      if (key instanceof Key.Typed typed) {
        type(typed.character(), clock);
      } else if (key instanceof Key.Named named && press(named, question)) {
        return enter(question);
      }
    }
    return new Answer.Leave();
  }

  /** Plays a reveal, unless motion is off. A key ends it, and is still there for the prompt. */
  public void reveal(List<Scene> scenes) {
    for (Scene scene : motion ? scenes : List.<Scene>of()) {
      if (!hold(scene.picture(), Text.EMPTY, terminal.uptime().plus(scene.length()))) {
        deafUntil = terminal.uptime().plus(REPEAT_GAP);
        return;
      }
    }
  }

  /**
   * Keeps the screen up while a computer chooses, and for at least so long, whatever is typed. A
   * pasted script is not kept waiting.
   */
  public <T> T whileThinking(Duration least, Supplier<T> choice) {
    Duration until = terminal.uptime().plus(least);
    paint(picture, news, NO_QUESTION);
    T chosen = choice.get();
    while (!pasting && !ended && !hold(picture, news, until)) {
      dropTyping();
    }
    return chosen;
  }

  /** Forgets what has been typed, unless it is the rest of a pasted script. */
  public void dropTyping() {
    while (!pasting && !ended && isKeyWaiting(Duration.ZERO)) {
      Key key = keys.take(Duration.ZERO);
      ended = key == Key.Named.END_OF_INPUT || key == Key.Named.CLOSED;
    }
  }

  /** Whether the input has ended. */
  public boolean hasEnded() {
    return ended;
  }

  /** Drops all but the last two lines of news, which would pile up while nobody enters a line. */
  public void keepLatestNews() {
    news = new Text(news.lines().subList(Math.max(0, news.height() - 2), news.height()));
  }

  /** Keeps what has been said under the view, whatever is entered, until another view is shown. */
  public void pinNews() {
    pinned = news;
  }

  private void clearNews() {
    news = pinned;
    scrolled = 0;
    newsIsToCopy = false;
    hiddenNews = 0;
  }

  @Override
  public void close() {
    leaveBehind(unseenWarnings.above(parting));
    terminal.close();
  }

  /** Shows a screen until a time, and says whether no key came first. */
  private boolean hold(Function<Canvas, Text> held, Text under, Duration until) {
    while (!ended && !isKeyWaiting(Duration.ZERO)) {
      if (terminal.uptime().compareTo(until) >= 0) {
        return true;
      }
      paint(held, under, NO_QUESTION);
      keys.peek(until.minus(terminal.uptime()));
    }
    return false;
  }

  private boolean isKeyWaiting(Duration patience) {
    while (keys.peek(patience) == Key.Named.REDRAW) {
      keys.take(patience);
      painter.forget();
      patience = Duration.ZERO;
    }
    return keys.peek(Duration.ZERO) != Key.Named.NONE;
  }

  /** Waits for a key, or for the next tick of a clock, which pays for the wait. */
  private Key await(Optional<Countdown> running) {
    if (running.isEmpty()) {
      return keys.take(FOREVER);
    }
    Duration start = terminal.uptime();
    Key key = keys.take(Comparators.min(TICK, running.get().left()));
    running.get().spend(terminal.uptime().minus(start));
    return key;
  }

  private static boolean hidesPosition(Question question) {
    return question.clock().filter(clock -> clock.isWaiting() && !clock.isPace()).isPresent();
  }

  /** Typing starts a time limit, and stops a pace. */
  private void type(char character, Optional<Countdown> countdown) {
    boolean togglesPause = countdown.isPresent() && character == ' ' && editor.isEmpty();
    countdown.ifPresent(
        clock -> clock.setWaiting(togglesPause ? !clock.isWaiting() : clock.isPace()));
    if (!togglesPause) {
      editor.type(character);
    }
  }

  /** Obeys a key, and says whether it enters the line. */
  private boolean press(Key.Named key, Question question) {
    switch (key) {
      case NONE -> {}
      case REDRAW -> painter.forget();
      case CLOSED -> ended = true;
      case ENTER -> {
        if (!hidesPosition(question)) {
          return !editor.isEmpty() || !question.takesClicker() || pasting || isFreshPress();
        }
        question.clock().orElseThrow().setWaiting(false);
      }
      default -> {
        ended = key == Key.Named.END_OF_INPUT && editor.isEmpty();
        boolean chooses = editor.isEmpty() && question.choices().isPresent();
        if (!scroll(key) && !(chooses && question.choices().get().move(key))) {
          editor.press(key);
          boolean isClick = key == Key.Named.PAGE_DOWN || key == Key.Named.RIGHT;
          return isClick && editor.isEmpty() && question.takesClicker() && isFreshPress();
        }
      }
    }
    return false;
  }

  private boolean isFreshPress() {
    boolean fresh = terminal.uptime().compareTo(deafUntil) >= 0;
    deafUntil = terminal.uptime().plus(REPEAT_GAP);
    return fresh;
  }

  private boolean scroll(Key.Named key) {
    int page = Math.max(1, terminal.size().height() - 6);
    int lines =
        switch (key) {
          case UP -> -1;
          case DOWN -> 1;
          case PAGE_UP -> -page;
          case PAGE_DOWN -> page;
          default -> 0;
        };
    scrolled = Math.max(0, Math.min(hiddenNews, scrolled + lines));
    return hiddenNews > 0 && lines != 0;
  }

  private Answer enter(Question question) {
    String line = editor.enter();
    clearNews();
    pasting = isKeyWaiting(PASTE_GAP);
    return new Answer.Line(
        line.isBlank() ? question.choices().map(Choices::reachedKey).orElse(line) : line);
  }

  private void paint(Function<Canvas, Text> shown, Text under, Question question) {
    Terminal.Size size = terminal.size();
    Screen.Drawn drawn =
        new Screen(
                size,
                title,
                shown,
                under,
                newsIsToCopy,
                scrolled,
                question.clock(),
                question.choices(),
                question.prompt(),
                editor.text(),
                editor.beforeCursor())
            .draw();
    hiddenNews = drawn.hiddenNews();
    unseenWarnings = under.height() == 0 ? unseenWarnings : Text.EMPTY;
    painter.paint(drawn, size.width(), !question.prompt().isEmpty());
  }

  private static Function<Canvas, Text> pauseSign(String sign) {
    return canvas ->
        Layout.column(
            List.of(
                Banner.of(Style.HEADING, sign, canvas.less(canvas.width() / 3, 2)),
                Text.BLANK,
                Text.of("Space or Enter starts the clock.")));
  }
}
