package arcade.internal.frontend;

import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The output that programs rely on. A prompt has no line end, so what follows brings one. */
final class PlainPresenter implements Presenter {
  private final Frontend frontend;
  private final Viewpoint viewpoint = new Viewpoint();

  PlainPresenter(Frontend frontend) {
    this.frontend = frontend;
  }

  @Override
  public void position(State<?> state) {
    viewpoint.forget();
    frontend.say(viewpoint.follow(state).map(View::plain).orElse(Text.EMPTY));
  }

  @Override
  public void moved(Step step) {
    frontend.say(Text.BLANK.above(transcript(step)));
  }

  @Override
  public void computerPlays(
      Status.Turn turn, Supplier<String> choice, Function<String, Step> play) {
    String move = choice.get();
    replayed(turn, move, play.apply(move), 0, 0);
  }

  @Override
  public void replayed(Status.Turn turn, String move, Step step, int number, int moves) {
    frontend.say(Text.of(turn.prompt() + move).above(transcript(step)));
  }

  @Override
  public void reply(Input.Reply reply) {
    frontend.say(Text.BLANK.above(reply.text()));
  }

  @Override
  public void refuse(String reason) {
    frontend.say(Text.of(reason));
  }

  @Override
  public boolean isAbandoned() {
    return false;
  }

  @Override
  public Answer ask(Question question, String player, Optional<Allowance> allowance) {
    return allowance
        .flatMap(Allowance::moveWithoutClock)
        .<Answer>map(Answer.Timeout::new)
        .orElseGet(() -> frontend.ask(question));
  }

  @Override
  public Optional<Duration> timeLeft(Optional<Allowance> allowance) {
    return Optional.empty();
  }

  @Override
  public boolean confirmsLeaving() {
    return true;
  }

  @Override
  public <T> Optional<T> result(
      Result result, Choices<T> choices, Function<String, Optional<T>> unlisted) {
    share(result.epilogue());
    frontend.leaveBehind(result.advice());
    return Optional.empty();
  }

  @Override
  public void share(Text lines) {
    frontend.say(lines.height() == 0 ? lines : Text.BLANK.above(lines));
  }

  private Text transcript(Step step) {
    viewpoint.hear(step);
    Text toMover = viewpoint.tell();
    View view = viewpoint.follow(step.next()).orElse(() -> Text.EMPTY);
    return step.transcript(view).above(toMover).above(viewpoint.tell());
  }
}
