package arcade.bingo;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Chance;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A card keeps its owner. */
final class OwnersTest {
  private static final List<String> NAMES = List.of("Ann", "Bob", "Cy");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void throughLatecomersSavingAndTheNextGame(int seed) {
    Random random = Chance.of("owners " + seed).stream("");
    int first = 2 + random.nextInt(9);
    TestArcade arcade =
        TestArcade.alone(new BingoPlugin(), folder)
            .file(
                "fair.conf",
                "deck = a, balls = 75, cards = \"%s-%s\", games = [{}, {}, {}, {}]"
                    .formatted(first, first + 4));
    arcade
        .typing("1")
        .run("--programme", "fair.conf", "--claims", "--players", String.join(",", NAMES));

    for (int game = 1; game <= 3; game++) {
      arcade
          .typing(":cards " + (1 + random.nextInt(first - 1)), ":cards " + (1 + random.nextInt(30)))
          .run("resume");
      arcade.typing(":next", "").run("resume");

      for (String name : NAMES) {
        String byName = arcade.typing(":card " + name).run("resume").output();
        assertThat(arcade.typing(":card " + (first + NAMES.indexOf(name))).run("resume").output())
            .contains(name + "'s Card:")
            .isEqualTo(byName);
      }
    }
  }

  @Test
  void theCommandForTheNextGameGivesNobodyAnothersCard() {
    TestArcade arcade = TestArcade.alone(new BingoPlugin(), folder).typing(":cards 1", ":next");

    assertThat(
            arcade
                .run("--cards", "5-9", "--players", "Ann", "--claims", "--caller", "draw")
                .output())
        .contains("Next game: ", "--cards 1-1,5-9")
        .doesNotContain("--players");
  }
}
