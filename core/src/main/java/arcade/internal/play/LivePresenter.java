package arcade.internal.play;

import arcade.internal.frontend.LiveFrontend;
import arcade.internal.frontend.Prompter;
import arcade.internal.frontend.Question;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** Shows a game on a live screen, with its reveals and at a pace that people can follow. */
final class LivePresenter implements Presenter {
  /** How long each position stays up while a computer plays, its thinking included. */
  private static final Duration PACE = Duration.ofMillis(700);

  private static final View NOTHING = () -> Text.EMPTY;

  private final String title;
  private final LiveFrontend console;
  private final Prompter prompter;
  private final Viewpoint viewpoint = new Viewpoint();
  private boolean left;

  LivePresenter(String title, LiveFrontend console, Prompter prompter) {
    this.title = title;
    this.console = console;
    this.prompter = prompter;
  }

  @Override
  public void position(State<?> state) {
    viewpoint.forget();
    turnTo(state, Text.EMPTY);
  }

  @Override
  public void moved(Step step) {
    console.reveal(step.reveal());
    viewpoint.hear(step);
    turnTo(step.next(), step.news());
  }

  @Override
  public void computerPlays(
      Status.Turn turn, Supplier<String> choice, Function<String, Step> play) {
    Step step = play.apply(console.whileThinking(PACE, choice));
    console.reveal(step.reveal());
    console.dropTyping();
    console.keepLatestNews();
    viewpoint.hear(step);
    turnTo(step.next(), step.news());
  }

  @Override
  public void replayed(Status.Turn turn, String move, Step step) {
    moved(step);
  }

  @Override
  public void reply(Input.Reply reply) {
    reply
        .picture()
        .ifPresentOrElse(view -> console.show(title, view), () -> console.say(reply.text()));
  }

  @Override
  public void refuse(String reason) {
    console.say(Text.of(Style.WARNING, reason));
  }

  @Override
  public boolean isAbandoned() {
    return left || console.hasEnded();
  }

  /**
   * Between two people with hidden hands, the first reads the news and then the screen is blank.
   */
  private void turnTo(State<?> state, Text news) {
    if (viewpoint.needsHandover(state)) {
      console.show(title, viewpoint.viewOf(state).orElse(NOTHING));
      console.say(news.above(viewpoint.tell()));
      left = leavesAt("Enter hides your hand: ");
      console.show(title, () -> Text.of("Pass the keyboard on."));
      left = left || leavesAt("Enter shows the next hand: ");
      if (left) {
        return;
      }
    }
    console.show(title, viewpoint.follow(state).orElse(NOTHING));
    console.say(news.above(viewpoint.tell()));
  }

  private boolean leavesAt(String prompt) {
    return prompter
        .line(new Question(prompt, "Each player has a hand that the others must not see."))
        .isEmpty();
  }
}
