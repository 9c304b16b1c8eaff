package arcade.bingo.internal.paper;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.BingoPlugin;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cards of items on paper and in a spreadsheet. */
final class PaperTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void aLongWordIsBrokenWithAHyphenAndNoTypeIsTiny() {
    Run run = withItem("photosynthesis").run("cards", "--items", "list", "--format", "html");
    assertThat(run.output()).contains(">pho\u00ADto\u00ADsyn\u00ADthe\u00ADsis</td>");
    assertThat(sizes(run)).allMatch(size -> size >= 3.2 && size <= 6.4);
    assertThat(run.err())
        .contains("With --per-page 2 no word would need a hyphen; now 1 item does.");
  }

  @Test
  void aNumberIsNotBroken() {
    assertThat(
            withItem("123456789012345")
                .run("cards", "--items", "list", "--format", "html")
                .output())
        .contains(">123456789012345</td>", "<body class=\"per-page-2\"");
  }

  @Test
  void longPhrasesGetFewerCardsAPageOrARefusal() {
    withItem("lorem ipsum ".repeat(6) + "dolor");
    Run usual = arcade.run("cards", "--items", "list", "--format", "html");
    assertThat(usual.output()).contains("<body class=\"per-page-2\"");
    assertThat(usual.err()).contains("so each page has 2");
    assertThat(
            arcade.run("cards", "--items", "list", "--format", "html", "--per-page", "6").fault())
        .contains("Choose 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"W", "漢", "i "})
  void theLongestItemCanBePrinted(String letter) {
    Run run =
        withItem(letter.repeat(80 / letter.length()))
            .run("cards", "--items", "list", "--format", "html");
    assertThat(sizes(run)).isNotEmpty().allMatch(size -> size >= 3.2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "csv", "html"})
  void anItemSpeltFreeDiffersFromTheCentre(String format) {
    String card =
        withItem("FREE")
            .run("cards", "--items", "list", "--cards", "1", "--format", format)
            .output();
    assertThat(card).containsOnlyOnce("*FREE*").containsPattern("[^*]FREE[^*]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Class 4\n", "Class 4,,,\n,,,\n", "sep=,\n"})
  void aCsvPlaysAgainWithItsNamesUnderAnyTitle(String title) {
    String csv =
        withItem("FREE")
            .run("cards", "--items", "list", "--format", "csv", "--players", "Ann,=Bob")
            .output();
    assertThat(csv).contains(",name\n", ",Ann\n", ",'=Bob\n");
    arcade.file("cards.csv", title + csv);
    assertThat(
            arcade
                .run(
                    "cards", "--card-file", "cards.csv", "--format", "csv", "--players", "Ann,=Bob")
                .output())
        .isEqualTo(csv);
    assertThat(arcade.typing(":card =Bob").run("--card-file", "cards.csv").output())
        .contains("=Bob's Card:");
  }

  @Test
  void theColumnsOfACsvMayBeInAnyOrder() {
    arcade.file("cards.csv", "N3,I3,B3,N2,I2,B2,N1,I1,B1,card\ni,h,g,f,e,d,c,b,a,7\n");
    assertThat(arcade.run("cards", "--card-file", "cards.csv", "--format", "csv").output())
        .endsWith("\n7,a,b,c,d,e,f,g,h,i\n");
  }

  private TestArcade withItem(String item) {
    return arcade.file(
        "list", IntStream.range(10, 33).mapToObj(n -> "w" + n + "\n").collect(joining()) + item);
  }

  private static List<Double> sizes(Run run) {
    return Pattern.compile("font-size:([\\d.]+)mm")
        .matcher(run.output())
        .results()
        .map(size -> Double.valueOf(size.group(1)))
        .toList();
  }
}
