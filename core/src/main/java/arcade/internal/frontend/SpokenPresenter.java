package arcade.internal.frontend;

import static arcade.internal.Catalogue.message;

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

/** Tells a game to a screen reader: what has changed, and nothing that wasn't asked for. */
final class SpokenPresenter implements Presenter {
  private static final View NOTHING = () -> Text.EMPTY;

  private final SpokenFrontend frontend;
  private final Viewpoint viewpoint = new Viewpoint();
  private View shown = NOTHING;

  SpokenPresenter(SpokenFrontend frontend) {
    this.frontend = frontend;
  }

  @Override
  public void position(State<?> state) {
    viewpoint.forget();
    shown = viewpoint.follow(state).orElse(NOTHING);
    frontend.say(shown.spoken());
  }

  @Override
  public Answer ask(Question question, String player, Optional<Allowance> allowance) {
    return frontend.askInTime(question, allowance);
  }

  @Override
  public Optional<Duration> timeLeft(Optional<Allowance> allowance) {
    return Optional.empty();
  }

  @Override
  public void moved(Step step) {
    frontend.endLine();
    tell(step);
  }

  @Override
  public void computerPlays(
      Status.Turn turn, Supplier<String> choice, Function<String, Step> play) {
    String move = choice.get();
    replayed(turn, move, play.apply(move), 0, 0);
  }

  @Override
  public void replayed(Status.Turn turn, String typed, Step step, int number, int moves) {
    frontend.say(Text.of(turn.prompt() + typed));
    tell(step);
  }

  @Override
  public void reply(Input.Reply reply) {
    frontend.endLine();
    frontend.say(reply.picture().map(View::spoken).orElse(reply.text()));
  }

  @Override
  public void refuse(String reason) {
    frontend.say(Text.of(reason));
  }

  @Override
  public boolean confirmsLeaving() {
    return frontend.confirm(message("leave.prompt")).orElse(true);
  }

  @Override
  public boolean isAbandoned() {
    return false;
  }

  @Override
  public <T> Optional<T> result(
      Result result, Choices<T> choices, Function<String, Optional<T>> unlisted) {
    frontend.say(choices.spoken());
    return frontend.choose(
        new Question(message("result.prompt"), message("spoken.help")), choices, unlisted);
  }

  @Override
  public void share(Text lines) {
    frontend.say(lines);
  }

  private void tell(Step step) {
    viewpoint.hear(step);
    Text toMover = viewpoint.tell();
    View before = shown;
    shown = viewpoint.follow(step.next()).orElse(NOTHING);
    frontend.say(shown.spokenAfter(before, step).above(toMover).above(viewpoint.tell()));
  }
}
