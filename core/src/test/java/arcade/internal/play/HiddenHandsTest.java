package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.dice.Dice;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A view belongs to a seat. */
final class HiddenHandsTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new Dice(), folder);
  }

  @ParameterizedTest
  @CsvSource({"'Ann,cpu', ace, sice", "'cpu,Ann', sice, ace"})
  void aPersonNeverSeesTheComputersHandOrNews(String players, String own, String hidden) {
    String piped = arcade.typing("3", "4").run("--players", players).output();
    String replayed = arcade.run("replay").output();
    String live = arcade.onTerminal().typing("3", "4").run("--players", players).output();

    assertThat(List.of(piped, replayed, live))
        .allSatisfy(
            output ->
                assertThat(output)
                    .contains("Your die: " + own, "cpu said 2.", "Only Ann knows")
                    .doesNotContain("die: " + hidden, "Only cpu"));
  }

  @Test
  void theScreenIsBlankWhileTwoPeoplePassTheKeyboard() {
    List<String> screens =
        arcade
            .onTerminal()
            .typing("3", "", "")
            .run("--players", "Ann,Bob", "--no-motion")
            .screens();

    assertThat(screens.get(1)).contains("die: ace", "Only Ann knows", "Enter hides your hand");
    assertThat(screens.get(2)).contains("Pass the keyboard").doesNotContain("die:", "Only");
    assertThat(screens.get(3)).contains("die: sice", "Ann said 3.").doesNotContain("Only Ann");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3\n:quit\n", "3\n\n:quit\n", "3\n\n\4"})
  void leavingAtTheHandoverShowsNoHand(String keys) {
    assertThat(arcade.onTerminal().pressing(keys, "\f").run("--players", "Ann,Bob").output())
        .contains("die: ace")
        .doesNotContain("die: sice");
  }
}
