package arcade.lingo.internal.view;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.lingo.LingoPlugin;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.classic.Mark;
import arcade.lingo.internal.rules.Words;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Text;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lingo on a terminal. */
final class PlayScreenTest {
  private static final String LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff1234";

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade =
        TestArcade.alone(new LingoPlugin(), folder)
            .file("conf/list", "crane\n")
            .config("lingo { dictionary = list, players = Ann, words = 1 }")
            .onTerminal();
  }

  @Test
  void typedLettersFillTheNextRowOverTheLettersFound() {
    Run run = arcade.pressing("crime\n", "x").run();

    assertThat(run.lastScreen())
        .containsSubsequence(
            "║ C ║ ║ R ║ │ I │ │ M │ ║ E ║",
            "┃ X ┃ │ R │ │   │ │   │ │ E │",
            " A  B [C] D [E] F  G  H  - ");
  }

  @Test
  void tilesTurnOverOneByOne() {
    assertThat(String.join("\n", arcade.typing("cider").run().screens()))
        .containsSubsequence(
            "┃ C ┃ ┃ I ┃ ┃ D ┃ ┃ E ┃ ┃ R ┃", "║ C ║ │ I │ ┃ D ┃", "( E ) ┃ R ┃", "( E ) ( R )");
  }

  @ParameterizedTest
  @CsvSource({"80, 24, 5", "120, 40, 11", "200, 55, 16"})
  void tilesGrowWithTheWindow(int width, int height, int tile) {
    assertThat(arcade.onTerminal(width, height).typing("crust").run().lastScreen())
        .contains("╔" + "═".repeat(tile - 2) + "╗", "> Ann", "0 Lingos");
  }

  @Test
  void aSmallWindowLosesTheExtrasFirst() {
    assertThat(arcade.onTerminal(45, 13).run().lastScreen()).contains("> Ann", "[C]");
    assertThat(arcade.onTerminal(30, 12).run().lastScreen())
        .contains("[C]")
        .doesNotContain("> Ann");
    assertThat(arcade.onTerminal(30, 8).run().lastScreen())
        .contains("C  .  .")
        .doesNotContain("[C]");
    assertThat(arcade.onTerminal(30, 5).run().lastScreen()).contains("too small");
  }

  @Test
  void noNameBreaksTheLayoutOrPushesTheTopAway() {
    arcade.config("").pressing(":hint\n" + "fjord\ncrwth\nglyph\nnymph\nvixen\n".repeat(4));
    Run run =
        arcade.run(
            "--players",
            LONG_NAME + ",さくら한글🎉," + LONG_NAME + "5,Di",
            "--words",
            "1",
            "--tiebreak");

    assertThat(run.screens().get(0)).contains("> Wolfeschlegelstei…", "さくら한글🎉", "Di");
    assertThat(run.lastScreen())
        .startsWith(" Lingo")
        .contains("Tiebreak", "It's a draw.", "Play again");
    assertThat(run.screens())
        .allMatch(screen -> Text.of(screen).width() <= 80 && screen.lines().count() <= 24);
  }

  @Test
  void wideLettersKeepTheirTilesInLine() {
    arcade.file("conf/list", "さくらんぼ\n").typing("さくらさく");
    List<String> rows =
        arcade
            .run("--guesses", "any")
            .lastScreen()
            .lines()
            .filter(line -> line.matches(".*[│║┐╗]"))
            .toList();

    assertThat(rows.stream().map(line -> Text.of(line).width()).distinct()).hasSize(1);
  }

  @Test
  void aLetterKeepsItsBestMark() {
    Knowledge known = Words.after("those", "geese", "eerie", "otter");
    assertThat(
            Spelling.EXACT.letters("teogz").stream()
                .map(letter -> PlayScreen.bestMark(known, letter).orElse(null)))
        .containsExactly(Mark.RIGHT_PLACE, Mark.RIGHT_PLACE, Mark.ELSEWHERE, Mark.ABSENT, null);
  }
}
