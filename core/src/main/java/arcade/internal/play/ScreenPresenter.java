package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.internal.console.Environment;
import arcade.spi.State;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Redraws the terminal whenever play waits: title, position, and the news since the last line. */
final class ScreenPresenter implements Presenter {
  private static final int HEIGHT = 24;

  /** More lines of news than this take the position's place, if both don't fit. */
  private static final int SHORT_NEWS = 6;

  /** How long each position stays up while a computer plays, its thinking included. */
  private static final Duration PACE = Duration.ofMillis(700);

  private final Display display;
  private final Environment environment;
  private final Text title;
  private Text position = Text.EMPTY;
  private Text news = Text.EMPTY;
  private Optional<Instant> thinkingSince = Optional.empty();

  ScreenPresenter(Display display, Environment environment, String title, String tip) {
    this.display = display;
    this.environment = environment;
    this.title =
        Text.columns(
            Display.WIDTH - 1 - tip.length(),
            List.of(Text.of(Style.HEADING, title), Text.of(Style.MUTED, tip)));
  }

  @Override
  public void position(State<?> state) {
    position = state.view().screen();
  }

  @Override
  public void prompt(String prompt, boolean alreadyTyped) {
    if (!alreadyTyped) {
      promptAgain(prompt);
    }
  }

  @Override
  public void promptAgain(String prompt) {
    draw(Text.EMPTY);
    display.prompt(prompt);
    news = Text.EMPTY;
  }

  @Override
  public void thinking() {
    draw(Text.EMPTY);
    thinkingSince = Optional.of(now());
  }

  @Override
  public void played(String prompt, String move, Step step) {
    thinkingSince.ifPresent(
        since -> environment.sleep().accept(PACE.minus(Duration.between(since, now()))));
    thinkingSince = Optional.empty();
    moved(step);
  }

  @Override
  public void moved(Step step) {
    position(step.next());
    reply(step.news());
  }

  @Override
  public void reply(Text text) {
    news = news.above(text);
  }

  @Override
  public void refuse(String reason) {
    notice(reason);
  }

  @Override
  public void notice(String line) {
    reply(Text.of(Style.WARNING, Text.wrapped(line, Display.WIDTH - 1).toString()));
  }

  @Override
  public void finish(Text epilogue) {
    draw(epilogue);
  }

  private void draw(Text epilogue) {
    Text top = title.above(Text.BLANK);
    Text whole = top.above(position).above(Text.BLANK).above(news);
    boolean crowded = whole.height() >= HEIGHT && news.height() > SHORT_NEWS;
    display.redraw((crowded ? top.above(news).above(Text.BLANK) : whole).above(epilogue));
  }

  private Instant now() {
    return environment.now().get().toInstant();
  }
}
