package arcade.lingo.internal.coach.review;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.LingoPlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looking back at a game. */
final class ReviewToolTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade =
        TestArcade.alone(new LingoPlugin(), folder)
            .file("conf/list", "crane\n")
            .config("lingo { dictionary = list, players = Ann, words = 1 }");
  }

  @Test
  void eachGuessIsSetBesideTheExperts() {
    assertThat(arcade.typing("crust", "cross", "crane").run().output())
        .contains("arcade lingo review");
    assertThat(arcade.run("review").output())
        .isEqualTo(
            """
        Ann, word 1 of 1: CRANE, solved in 3
        [C] [R]  U   S   T    Words left: 1 -> 1. Expert: CRANE.
                              Left: CRANE.
        [C] [R]  O   S   S    Words left: 1 -> 1. Expert: CRANE.
                              Left: CRANE.
                              Ignored: the word has no S.
        [C] [R] [A] [N] [E]   Words left: 1 -> 1. Expert: CRANE, the same.

        Summary
        Ann: 1 solved in 3 guesses, 1 as the expert, 1 ignoring a clue.
        """);
  }

  @Test
  void aWordInPlayIsNotGivenAway() {
    arcade.typing("crust").run();
    assertThat(arcade.run("review").output()).contains("nothing to review").doesNotContain("CRANE");
  }

  @Test
  void aPassKeepsItsRow() {
    arcade.typing("crust", ":pass", "crane").run();
    assertThat(arcade.run("review").output())
        .containsSubsequence("[C] [R]  U", "Ann passes.\n[C] [R] [A]");
  }
}
