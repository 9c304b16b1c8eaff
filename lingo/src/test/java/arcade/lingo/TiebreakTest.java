package arcade.lingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drawn show with {@code --tiebreak}. The words all start with different letters. */
final class TiebreakTest {
  private static final String MISSED = ":pass\n".repeat(6);
  private static final List<String> WORDS =
      List.of("apple", "bread", "crane", "dream", "eagle", "flour");

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade =
        TestArcade.alone(new LingoPlugin(), folder)
            .file("conf/list", String.join("\n", WORDS))
            .config("lingo { dictionary = list, show = true, words = 1, seed = 1 }");
  }

  @Test
  void whoeverSolvesThePlayOffWordWins() {
    String level = arcade.typing(MISSED + MISSED).run("--tiebreak").output();
    char first = level.replaceAll("(?s).*Play-off word 1, Player1: (.).*", "$1").charAt(0);
    assertThat(level).contains("The scores are level").doesNotContain("draw");
    assertThat(arcade.typing(":pass", WORDS.get(first - 'A')).run("resume").output())
        .doesNotContain("draws")
        .contains("Score: Player1 0, Player2 50\nPlayer2 wins!");
    assertThat(arcade.run("games").output()).contains("Player2 won 50-0");
  }

  @Test
  void aDrawStandsWithoutItOrIfNobodyEverSolvesAWord() {
    assertThat(arcade.typing(MISSED.repeat(2)).run().output()).contains("It's a draw.");
    assertThat(arcade.typing(MISSED.repeat(5)).run("--tiebreak").output())
        .containsSubsequence("Play-off word 3", "It's a draw.");
  }

  @Test
  void aReleasedSaveOfADrawnShowStaysDrawn() throws IOException {
    arcade.typing(MISSED.repeat(2)).run();
    Path file = arcade.savedFiles().get(0);
    String saved = Files.readString(file);
    assertThat(saved).containsOnlyOnce("\"tiebreak\": false");
    Files.writeString(file, saved.replace("\"tiebreak\": false", "\"tiebreak\": true"));
    assertThat(arcade.run("replay").output()).endsWith("It's a draw.\n");
  }
}
