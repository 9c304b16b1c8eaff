package arcade.internal.frontend.live;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.frontend.Answer;
import arcade.internal.frontend.Choice;
import arcade.internal.frontend.Choices;
import arcade.internal.frontend.Clock;
import arcade.internal.frontend.LineEditor;
import arcade.internal.frontend.Question;
import arcade.internal.terminal.Key;
import arcade.internal.terminal.Terminal;
import arcade.spi.Allowance;
import arcade.spi.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The live screen's model, with no terminal. */
final class PromptTest {
  private static final Terminal.Size WINDOW = new Terminal.Size(80, 24);
  private static final Page PAGE =
      new Page("Game", canvas -> Text.of("the position"), false, Text.EMPTY, false);

  @Test
  void typingStartsAClockThatThenPlaysItsMoveAndClearsTheLine() {
    Prompt ready = turn(false);
    assertThat(screen(after(ready, 60, Key.Named.NONE)))
        .contains("starts the clock", "5 s")
        .doesNotContain("the position");

    Prompt typing = after(after(ready, 0, new Key.Typed('a')), 2, Key.Named.NONE);
    assertThat(screen(typing)).contains("the position", "3 s", "Move: a");

    Prompt late = after(typing, 3, Key.Named.NONE);
    assertThat(late.typing().answer()).contains(new Answer.Timeout("late"));
    assertThat(late.line().isEmpty()).isTrue();
  }

  @Test
  void typingStopsAPaceAndHidesNothing() {
    Prompt paused =
        after(
            after(after(turn(true), 0, new Key.Typed(' ')), 1, new Key.Typed(':')),
            60,
            Key.Named.NONE);
    assertThat(paused.typing().answer()).isEmpty();
    assertThat(screen(paused)).contains("the position", "4 s");
  }

  @Test
  void enterPicksTheChoiceThatTheArrowsHaveReached() {
    Question question =
        new Question("", "")
            .among(Choices.row(List.of(new Choice<>("a", "One", 1), new Choice<>("b", "Two", 2))));
    Prompt prompt = Prompt.of(PAGE, question, LineEditor.EMPTY, Duration.ZERO, -1);
    assertThat(after(prompt, 0, Key.Named.ENTER).typing().answer()).contains(new Answer.Line(""));
    assertThat(after(after(prompt, 0, Key.Named.LEFT), 0, Key.Named.ENTER).typing().answer())
        .contains(new Answer.Reached(1));
  }

  private static Prompt turn(boolean isPace) {
    Allowance allowance =
        new Allowance("move", Duration.ofSeconds(5), "late")
            .as(isPace ? Allowance.Kind.PACE : Allowance.Kind.DEADLINE, Allowance.Start.AT_A_KEY);
    Clock clock = new Clock(Optional.empty());
    clock.set(Optional.of(allowance), "");
    return Prompt.of(
        PAGE,
        Question.turn("Move: ", () -> Text.EMPTY, List::of, clock, Optional.empty()),
        LineEditor.EMPTY,
        Duration.ZERO,
        -1);
  }

  private static Prompt after(Prompt prompt, int seconds, Key key) {
    return prompt.update(new Event(key, Duration.ofSeconds(seconds), Duration.ZERO, WINDOW));
  }

  private static String screen(Prompt prompt) {
    return prompt.view(WINDOW).lines().toString();
  }
}
