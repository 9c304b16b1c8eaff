package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the room sees and what the host can do while the balls are called. */
final class NightTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void noAnswerShowsBeforeTheHostRevealsIt() {
    Run run =
        arcade
            .typing("", ":undo 1", ":undo")
            .run(words("--items times-tables --caller draw --seed 14"));
    assertThat(run.err()).containsPattern("Took back \\d+ x \\d+\\.");
    assertThat(run.output()).containsPattern("that was \\d+ x \\d+\\.");
    assertThat(run.out() + run.err()).doesNotContain("→", "\"");
  }

  @Test
  void aStageThatNobodyClaimedSaysSo() {
    arcade.onTerminal().typing(":next");
    assertThat(arcade.run(words("--balls 75 --cards 9 --claims")).lastScreen())
        .contains("Game 1, line, at call 0: nobody claimed it");
    assertThat(arcade.inAPipe().run("recap").output()).contains("nobody claimed it");
    assertThat(arcade.run("games").output()).contains("unclaimed at call 0");
  }

  @Test
  void aCallerAloneDoesNotKnowWhoWon() {
    arcade.typing(":next").run("--preset", "caller");
    assertThat(arcade.run("recap").output()).contains("at call 0: no winner was recorded");
  }

  private static String[] words(String flags) {
    return flags.split(" ", -1);
  }
}
