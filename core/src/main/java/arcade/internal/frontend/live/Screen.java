package arcade.internal.frontend.live;

import static arcade.internal.Catalogue.message;

import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Countdown;
import arcade.internal.frontend.Question;
import arcade.internal.terminal.Terminal;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The view of a {@link Prompt}: a title, the clock, the picture, the news and the prompt. The lines
 * kept for news are always the same, so that the picture stands still.
 */
record Screen(Prompt model, Terminal.Size size) {
  /** The columns after a prompt that count as part of it when it is centred. */
  private static final int ANSWER_WIDTH = 8;

  /** In a window shorter than this, the title gives its line to the picture. */
  private static final int LEAST_HEIGHT_WITH_TITLE = 16;

  private static final int USUAL_HEIGHT = 24;

  /**
   * A screen laid out.
   *
   * @param hiddenNews how many lines of news, or of a picture that scrolls, the window can't hold
   */
  record Drawn(Frame frame, int hiddenNews) {}

  /** The room that a picture has in a window, while the news is short. */
  static Canvas room(Terminal.Size size) {
    return new Canvas(size.width(), size.height() - headHeight(size) - newsHeight(size) - 1);
  }

  Drawn draw() {
    Text head = head();
    Text news = model.page().news();
    boolean showsNoNumbers = !model.question().choices().banner().isEmpty();
    String prompt = showsNoNumbers ? message("choose.by-arrows") : model.question().prompt();
    String typed = model.line().text();
    String beforeCursor = model.line().before();
    Text row = new ChoicesView(model.question().choices()).row(size.width(), model.reached());
    Text wrapped = Layout.wrapped(news, size.width());
    int between = Math.max(1, size.height() - head.height() - row.height() - 1);
    int kept = Math.max(wrapped.height(), newsHeight(size) - row.height());
    Text unbroken = Frame.leftToWrap(news, size.width());
    if (model.page().isToCopy() && news.width() > size.width() && unbroken.height() <= between) {
      Text all =
          head.above(unbroken)
              .above(boxed(Text.EMPTY, between - unbroken.height()))
              .above(boxed(row, 0));
      return new Drawn(
          new Frame(all.above(Layout.cut(Text.of(typed), size.width())), all.height(), -1), 0);
    }
    Text drawn =
        picture(new Canvas(size.width(), Math.max(0, between - kept), typed, model.pointed()));
    int hidden = 0;
    int promptRow = size.height() - 1;
    Text middle;
    if (new Canvas(size.width(), between - wrapped.height()).fits(drawn) && drawn.height() > 0) {
      int pictureHeight = Math.max(drawn.height(), between - kept);
      middle = boxed(drawn, pictureHeight).above(boxed(wrapped, between - pictureHeight));
      if (model.question().kind() == Question.Kind.TURN && size.height() > USUAL_HEIGHT) {
        promptRow =
            head.height()
                + (pictureHeight + drawn.height()) / 2; // Close under what is being typed into.
      }
    } else if (model.page().scrolls()
        && drawn.height() > 0
        && drawn.width() <= size.width()
        && 2 * wrapped.height() < between) {
      int shown = between - wrapped.height() - 1;
      hidden = drawn.height() - shown;
      middle =
          boxed(page(drawn, Math.min(model.scrolled(), hidden), shown), 0).above(boxed(wrapped, 0));
    } else if (wrapped.height() > between) {
      hidden = wrapped.height() - (between - 1);
      middle = boxed(page(wrapped, Math.min(model.scrolled(), hidden), between - 1), between);
    } else if (drawn.height() == 0 || wrapped.height() > newsHeight(size)) {
      middle = boxed(wrapped, between);
    } else {
      middle = boxed(tooSmall(drawn, size.height() - between + wrapped.height()), between);
    }
    int left = Math.max(0, (size.width() - Text.of(prompt).width() - ANSWER_WIDTH) / 2);
    String start = scrolledLeft(" ".repeat(left) + prompt + beforeCursor);
    Text all = head.above(middle).above(boxed(row, 0));
    List<List<Text.Span>> lines =
        new ArrayList<>(all.lines().subList(0, Math.min(all.height(), size.height() - 1)));
    promptRow = Math.min(promptRow, lines.size());
    lines.add(promptRow, Text.of(start + typed.substring(beforeCursor.length())).lines().get(0));
    return new Drawn(
        new Frame(
            Layout.cut(new Text(lines), size.width()),
            promptRow,
            prompt.isEmpty() ? -1 : Text.of(start).width()),
        hidden);
  }

  private Text picture(Canvas canvas) {
    Optional<Countdown> stopped = model.clock().filter(Countdown::hidesPosition);
    if (stopped.isPresent()) {
      String sign =
          message(stopped.get().phase() == Countdown.Phase.READY ? "clock.ready" : "clock.paused");
      String player = stopped.get().player();
      Canvas part = canvas.less(canvas.width() / 3, player.isEmpty() ? 2 : canvas.height() / 2 + 2);
      Text name =
          player.isEmpty()
              ? Text.EMPTY
              : Banner.of(Style.HEADING, player, part.less(-canvas.width() / 3, 0))
                  .above(Text.BLANK);
      return Layout.column(
          List.of(
              name,
              Banner.of(Style.HEADING, sign, part),
              Text.BLANK,
              Text.of(
                  player.isEmpty() ? message("clock.start") : message("clock.start.for", player))));
    }
    Choices<?> choices = model.question().choices();
    return choices.list().isEmpty()
        ? model.page().picture().apply(canvas)
        : new ChoicesView(choices).listed(canvas, model.reached());
  }

  private Text head() {
    Optional<Countdown> clock = model.clock();
    Text bar = Text.BLANK;
    Text tip = Text.of(Style.MUTED, ":help  :quit ");
    if (clock.isPresent()) {
      long seconds = clock.get().seconds();
      Style style = clock.get().isShort() ? Style.WARNING : Style.HEADING;
      bar = Text.of(style, "━".repeat((int) Math.ceil(clock.get().share() * size.width())));
      tip =
          clock.get().isRunning()
              ? Text.of(
                  Style.MUTED,
                  message(
                          model.question().keypad().isPresent()
                              ? "clock.running.escape"
                              : "clock.running")
                      + "  ")
              : Text.of(Style.WARNING, message("clock.waiting") + "  ");
      tip = tip.plus(style, message("clock.seconds", seconds) + " ");
    }
    int column = size.width() - tip.width();
    Text line =
        Text.columns(
            column,
            List.of(
                Layout.cut(Text.of(Style.HEADING, " " + model.page().title()), column - 1), tip));
    if (headHeight(size) == 0) {
      return clock.isPresent() ? line : Text.EMPTY;
    }
    return line.above(bar);
  }

  private Text page(Text all, int first, int height) {
    return new Text(all.lines().subList(first, first + height))
        .above(
            Text.of(Style.MUTED, message("screen.lines", first + 1, first + height, all.height())));
  }

  private Text tooSmall(Text smallest, int otherLines) {
    return Text.wrapped(
        message(
            "screen.too-small",
            Math.max(size.width(), smallest.width()),
            Math.max(size.height(), smallest.height() + otherLines)),
        size.width());
  }

  /** The end of a text, if all of it would put the cursor off the screen. */
  private String scrolledLeft(String text) {
    String shown = text.substring(Math.max(0, text.length() - 2 * size.width()));
    while (!shown.isEmpty() && Text.of(shown).width() >= size.width() - 1) {
      shown = shown.substring(shown.offsetByCodePoints(0, 1));
    }
    return shown;
  }

  private Text boxed(Text block, int height) {
    return Layout.centred(block, size.width(), height);
  }

  private static int headHeight(Terminal.Size size) {
    return size.height() < LEAST_HEIGHT_WITH_TITLE ? 0 : 2;
  }

  private static int newsHeight(Terminal.Size size) {
    return size.height() < USUAL_HEIGHT ? 1 : Math.max(3, size.height() / 12);
  }
}
