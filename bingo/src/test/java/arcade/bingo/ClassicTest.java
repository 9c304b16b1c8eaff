package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import arcade.bingo.internal.classic.ClassicState;
import arcade.bingo.internal.deal.BingoDeal;
import arcade.bingo.internal.game.Bingo;
import arcade.spi.Attachments;
import arcade.spi.Canvas;
import arcade.spi.Input;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.View;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classic game has rules of its own, and a night's rules give the same on its cards. */
final class ClassicTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void aNightOnTheFixedCardsHasTheSameScreensAndWinners(int seed) {
    Random random = new Random(seed);
    for (int game = 0; game < 10; game++) {
      State<?> classic = start();
      State<?> night = ((ClassicState) classic).asANight();
      while (classic.status() instanceof Status.Turn) {
        String typed = Integer.toString(1 + random.nextInt(26));
        assertThat(classic.read(typed)).isEqualTo(night.read(typed));
        if (classic.read(typed) instanceof Input.Move move) {
          Step own = classic.apply(move.notation());
          Step other = night.apply(move.notation());
          if (game == 0) { // Screens are slow to draw.
            assertThat(shown(classic, own)).isEqualTo(shown(night, other));
          }
          classic = own.next();
          night = other.next();
        }
      }
      assertThat(classic).isInstanceOf(ClassicState.class);
      assertThat(classic.status()).isEqualTo(night.status());
    }
  }

  @Test
  void aCommandIsAnsweredAndPlayGoesOn(@TempDir Path folder) {
    TestArcade arcade =
        TestArcade.alone(new BingoPlugin(), folder)
            .typing("24 2 7 8", ":calls", ":undo 7", ":prize Wine", "1");

    assertThat(arcade.run().output())
        .containsSubsequence("Calls (4): 24 2 7 8", "7 is taken back.", "line, for Wine");
    assertThat(arcade.typing("25").run("resume").output()).endsWith("Player1 Bingo!\n");
  }

  private static State<?> start() {
    return new Bingo().start(BingoDeal.classic("Ann", "Bob"), mock(Attachments.class));
  }

  private static List<String> shown(State<?> before, Step step) {
    View view = step.next().view();
    return Stream.of(
            step.transcript(view),
            step.news(),
            view.screen(Canvas.USUAL),
            view.screen(new Canvas(60, 12)),
            view.spoken(),
            view.spokenAfter(before.view(), step).toString().strip(),
            step.reveal().size())
        .map(Object::toString)
        .toList();
  }
}
