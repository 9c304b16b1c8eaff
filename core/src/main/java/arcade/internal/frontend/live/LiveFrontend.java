package arcade.internal.frontend.live;

import static arcade.internal.Catalogue.message;
import static java.util.Objects.requireNonNull;

import arcade.internal.frontend.Answer;
import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Environment;
import arcade.internal.frontend.Form;
import arcade.internal.frontend.Frontend;
import arcade.internal.frontend.LineEditor;
import arcade.internal.frontend.ListAction;
import arcade.internal.frontend.ListPage;
import arcade.internal.frontend.Look;
import arcade.internal.frontend.Presenter;
import arcade.internal.frontend.Question;
import arcade.internal.frontend.Typing;
import arcade.internal.terminal.Key;
import arcade.internal.terminal.KeyReader;
import arcade.internal.terminal.Terminal;
import arcade.spi.Allowance;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Scene;
import arcade.spi.Settings;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A conversation on a terminal: keys, resizes and time come in, and whole screens go out. */
public final class LiveFrontend extends Frontend {

  private final Terminal terminal;
  private final Environment environment;
  private Look look;
  private final KeyReader keys;
  private Painter painter;

  private Page page = Page.of("", Text.EMPTY, false);
  private LineEditor line = LineEditor.EMPTY;

  private Duration deafUntil = Duration.ZERO;
  private Text unseenWarnings = Text.EMPTY;
  private Text pinned = Text.EMPTY;
  private Text parting = Text.EMPTY;
  private int pointed = -1;
  private boolean pasting;
  private boolean wishesToPaste;
  private boolean ended;

  /** Takes over the terminal. */
  public LiveFrontend(Environment environment, Look look) {
    this.environment = environment;
    this.look = look;
    terminal = environment.terminal().orElseThrow().get();
    keys = new KeyReader(terminal);
    painter = new Painter(terminal, look.palette());
  }

  /** The room that a picture has in a window of this size. */
  public static Canvas room(Terminal.Size size) {
    return Screen.room(size);
  }

  @Override
  public void show(String title, View view) {
    page = (pinned.height() > 0 ? page.withNews(Text.EMPTY) : page).showingView(title, view);
    pinned = Text.EMPTY;
  }

  @Override
  public Text rendered(View view) {
    return view.screen(room(terminal.size()));
  }

  @Override
  public void clear(String title) {
    show(title, () -> Text.EMPTY);
  }

  @Override
  public void say(Text text) {
    page = page.withNews(page.news().above(text));
  }

  @Override
  public void warn(String lines) {
    Text warning = Text.of(Style.WARNING, lines);
    say(warning);
    unseenWarnings = unseenWarnings.above(warning);
  }

  @Override
  public synchronized void progress(String bar) {
    paint(page.showing(page.title(), canvas -> Text.of(bar)).withNews(Text.EMPTY));
  }

  @Override
  public void leaveBehind(Text text) {
    parting = text;
    terminal.leaveBehind(look.palette().paint(text));
  }

  @Override
  public void waitForReader() {
    line(
        new Question("", message("reader.help"))
            .leftByEscape()
            .among(Choices.row(List.of(new Choice<>("0", message("back"), true)))));
  }

  @Override
  public void endLine() {}

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean isAttended() {
    return true;
  }

  @Override
  public Presenter presenter(String title) {
    return new LivePresenter(title, this);
  }

  @Override
  public Optional<Allowance> timing(Allowance allowance) {
    return Optional.of(allowance);
  }

  @Override
  public void close() {
    leaveBehind(unseenWarnings.above(parting));
    terminal.close();
  }

  @Override
  public Form.Filled fill(Form form) {
    Form.Filled filled =
        ended
            ? new Form.Filled(form, false)
            : run(FormModel.of(form), Text.EMPTY).result().orElseThrow();
    page = page.showing(form.title(), canvas -> Text.EMPTY);
    return filled;
  }

  @Override
  public ListAction act(ListPage list) {
    page = Page.of(list.title(), Text.EMPTY, false);
    return ended
        ? ListAction.Simply.LEAVE
        : run(ListModel.of(list), Text.EMPTY).result().orElseThrow();
  }

  @Override
  public void browse(Supplier<Map<String, Text>> source, Supplier<Text> whole) {
    Map<String, Text> pages = source.get();
    List<String> titles = List.copyOf(pages.keySet());
    Question question =
        new Question("", message("reader.help"))
            .with(Map.of(Key.Named.LEFT, "<", Key.Named.RIGHT, ">", Key.Named.ESCAPE, "0"));
    for (int index = 0, step = 1; step != 0; index += step) {
      String title = titles.get(Math.floorMod(index, titles.size()));
      clear(title);
      say(
          requireNonNull(pages.get(title))
              .above(Text.BLANK)
              .above(
                  Text.of(
                      Style.MUTED,
                      message("browse.keys", titles.indexOf(title) + 1, titles.size()))));
      step = Map.of("<", -1, ">", 1).getOrDefault(line(question).orElse(""), 0);
    }
  }

  @Override
  public void restyle(Settings settings, List<Scene> sample) {
    look = Look.of(settings, environment);
    painter = new Painter(terminal, look.palette());
    reveal(sample);
  }

  /** The prompt is drawn with the rest of the screen. */
  @Override
  protected void prompt(Question question) {}

  @Override
  protected Answer read(Question question) {
    if (ended) {
      return new Answer.Leave();
    }
    Prompt prompt =
        run(
            Prompt.of(page, question, line, pasting ? Duration.ZERO : deafUntil, pointed),
            page.news());
    pointed = prompt.pointed();

    Answer answer = prompt.typing().answer().orElseThrow();
    line = prompt.line();
    question.clock().update(prompt.clock());
    deafUntil = prompt.deafUntil();
    page = page.withNews(pinned);
    ended = answer instanceof Answer.Leave;
    if (answer instanceof Answer.Line || answer instanceof Answer.Reached) {
      pasting =
          isKeyWaiting(KeyReader.PASTE_GAP)
              && keys.peek(Duration.ZERO) != Key.Named.RIGHT
              && keys.peek(Duration.ZERO) != Key.Named.PAGE_DOWN;
    }
    return answer;
  }

  /** Says something whose long lines the terminal itself wraps, so that a copy has no break. */
  void sayToCopy(String title, Text text) {
    page = Page.of(title, text, true);
  }

  /** Keeps what has been said under the view, whatever is entered, until another view is shown. */
  void pinNews() {
    pinned = page.news();
  }

  /** Drops the news, pinned or not, and leaves the view up. */
  void dropNews() {
    pinned = Text.EMPTY;
    page = page.withNews(pinned);
  }

  /** Drops all but the last lines of news. */
  void keepNews(int lines) {
    Text news = page.news();
    page =
        page.withNews(
            new Text(news.lines().subList(Math.max(0, news.height() - lines), news.height())));
  }

  /**
   * Plays a reveal, unless motion is off. A key ends it, and is still there for the prompt. A scene
   * that waits is shown all the same, unless a script was pasted.
   */
  void reveal(List<Scene> scenes) {
    boolean isMoving = look.motion();
    for (Scene scene : scenes) {
      Page shown = page.showing(page.title(), scene.picture()).withNews(Text.EMPTY);
      if (scene.waits() && !pasting) {
        awaitAKey(shown.withNews(Text.of(Style.MUTED, message("scene.any-key"))));
        isMoving = look.motion();
      } else if (isMoving
          && !scene.waits()
          && !hold(shown, terminal.uptime().plus(scene.length()))) {
        deafUntil = terminal.uptime().plus(Prompt.REPEAT_GAP);
        isMoving = false;
      }
    }
  }

  /** What was typed before the page came up doesn't end it, and the key that does is no input. */
  private void awaitAKey(Page shown) {
    dropTyping();
    boolean isWaiting = true;
    while (isWaiting) {
      isWaiting = !ended && hold(shown, terminal.uptime().plus(Typing.FOREVER));
    }
    dropTyping();
  }

  /**
   * Keeps the screen up while a computer chooses, and for at least so long, unless a script was
   * pasted.
   */
  <T> T whileThinking(Duration least, Supplier<T> choice) {
    Duration until = terminal.uptime().plus(least);
    paint(page);
    T chosen = choice.get();
    while (!pasting && !ended && !hold(page, until)) {
      dropTyping();
    }
    return chosen;
  }

  /** Forgets what has been typed, unless it is the rest of a pasted script. */
  void dropTyping() {
    if (!pasting) {
      line = LineEditor.EMPTY;
    }
    while (!pasting && !ended && isKeyWaiting(Duration.ZERO)) {
      Key key = keys.take(Duration.ZERO);
      ended = key == Key.Named.END_OF_INPUT || key == Key.Named.CLOSED;
    }
  }

  boolean hasEnded() {
    return ended;
  }

  /** Feeds a model events, and paints it whenever no key is waiting, until it is done. */
  private <M extends Model<M>> M run(M start, Text news) {
    M model = start;
    while (!model.isDone()) {
      if (!isKeyWaiting(Duration.ZERO)) {
        paint(model, news);
      }
      model = model.update(await(model.patience(), model.takesPaste()));
    }
    return model;
  }

  /** Shows a page until a time, and says whether no key came first. */
  private boolean hold(Page held, Duration until) {
    while (!ended && !isKeyWaiting(Duration.ZERO)) {
      if (terminal.uptime().compareTo(until) >= 0) {
        return true;
      }
      paint(held);
      keys.peek(until.minus(terminal.uptime()));
    }
    return false;
  }

  private Event await(Duration patience, boolean wholePaste) {
    Duration start = terminal.uptime();
    Key key = wholePaste ? keys.takeWithPaste(patience) : keys.take(patience);
    if (key != Key.Named.NONE) {
      wishesToPaste = key == Key.Named.PASTE_WISH;
    }
    if (key == Key.Named.REDRAW) {
      painter.forget();
    }
    return new Event(key, terminal.uptime().minus(start), terminal.uptime(), terminal.size());
  }

  private boolean isKeyWaiting(Duration patience) {
    for (Key key = keys.peek(patience); key == Key.Named.REDRAW; key = keys.peek(Duration.ZERO)) {
      await(Duration.ZERO, false);
    }
    return keys.peek(Duration.ZERO) != Key.Named.NONE;
  }

  private void paint(Page shown) {
    paint(Prompt.of(shown, new Question("", ""), line, deafUntil, -1), shown.news());
  }

  private void paint(Model<?> model, Text news) {
    Terminal.Size size = terminal.size();
    unseenWarnings = news.height() == 0 ? unseenWarnings : Text.EMPTY;
    Frame frame = model.view(size);
    if (wishesToPaste) {
      Text how =
          Text.of(
              Style.WARNING,
              message(environment.isWindows() ? "paste.windows" : "paste.elsewhere"));
      frame = frame.headedBy(Layout.cut(how, size.width()));
    }
    painter.paint(frame, size.width());
  }
}
