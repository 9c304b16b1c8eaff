package arcade.internal.play;

import arcade.internal.frontend.Frontend;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.function.Function;
import java.util.function.Supplier;

/** The output that programs rely on. A prompt has no line end, so what follows brings one. */
final class PlainPresenter implements Presenter {
  private final Frontend console;
  private final Viewpoint viewpoint = new Viewpoint();

  PlainPresenter(Frontend console) {
    this.console = console;
  }

  @Override
  public void position(State<?> state) {
    viewpoint.forget();
    console.say(viewpoint.follow(state).map(View::plain).orElse(Text.EMPTY));
  }

  @Override
  public void moved(Step step) {
    console.say(Text.BLANK.above(transcript(step)));
  }

  @Override
  public void computerPlays(
      Status.Turn turn, Supplier<String> choice, Function<String, Step> play) {
    String move = choice.get();
    replayed(turn, move, play.apply(move));
  }

  @Override
  public void replayed(Status.Turn turn, String move, Step step) {
    console.say(Text.of(turn.prompt() + move).above(transcript(step)));
  }

  @Override
  public void reply(Input.Reply reply) {
    console.say(Text.BLANK.above(reply.text()));
  }

  @Override
  public void refuse(String reason) {
    console.say(Text.of(reason));
  }

  @Override
  public boolean isAbandoned() {
    return false;
  }

  private Text transcript(Step step) {
    viewpoint.hear(step);
    Text toMover = viewpoint.tell();
    View view = viewpoint.follow(step.next()).orElse(() -> Text.EMPTY);
    return step.transcript(view).above(toMover).above(viewpoint.tell());
  }
}
