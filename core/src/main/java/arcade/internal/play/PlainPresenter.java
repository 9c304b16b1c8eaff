package arcade.internal.play;

import arcade.internal.console.Display;
import arcade.spi.State;
import arcade.spi.Step;
import arcade.spi.Text;

/** The output that programs rely on: it only ever adds lines, and echoes nothing that was typed. */
final class PlainPresenter implements Presenter {
  private final Display display;
  private boolean afterPrompt;

  PlainPresenter(Display display) {
    this.display = display;
  }

  @Override
  public void position(State<?> state) {
    reply(state.view().plain());
  }

  @Override
  public void prompt(String prompt, boolean alreadyTyped) {
    display.prompt(prompt);
    afterPrompt = true;
  }

  @Override
  public void promptAgain(String prompt) {}

  @Override
  public void thinking() {}

  @Override
  public void played(String prompt, String move, Step step) {
    reply(Text.of(prompt + move).above(step.transcript()));
  }

  @Override
  public void moved(Step step) {
    reply(step.transcript());
  }

  @Override
  public void reply(Text text) {
    display.print(afterPrompt ? Text.BLANK.above(text) : text);
    afterPrompt = false;
  }

  @Override
  public void refuse(String reason) {
    afterPrompt = false;
    reply(Text.of(reason));
  }

  @Override
  public void notice(String line) {
    display.notice(line);
  }

  @Override
  public void finish(Text epilogue) {
    display.print(epilogue);
  }
}
