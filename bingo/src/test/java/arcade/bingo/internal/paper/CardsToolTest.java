package arcade.bingo.internal.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.BingoPlugin;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Writing cards out. */
final class CardsToolTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade =
        TestArcade.alone(new BingoPlugin(), folder)
            .config("bingo { balls = 75, cards = 7, deck = \"<winter> 1\" }");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "csv"})
  void whatIsWrittenReadsBack(String format) {
    arcade
        .run(
            "cards",
            "--format",
            format,
            "--out",
            "out",
            "--title",
            "1 2 3, 4, 5",
            "--players",
            "Ann; 5,=Bob")
        .output();
    assertThat(arcade.run("cards", "--format", "csv", "--card-file", "out").output())
        .isEqualTo(arcade.run("cards", "--format", "csv", "--players", "Ann; 5,=Bob").output())
        .hasLineCount(8);
  }

  @ParameterizedTest
  @CsvSource({"1, 7", "2, 4", "4, 2", "6, 2"})
  void eachPageHasItsCardsAndNoCommand(String perPage, int pages) {
    String html = arcade.run("cards", "--format", "html", "--per-page", perPage).output();
    assertThat(html.lines().filter(line -> line.contains("<section class=\"page\">")))
        .hasSize(pages);
    assertThat(html).containsOnlyOnce("<b>Card 7</b>").doesNotContain("http", "src=", "--deck");
  }

  @Test
  void usersTextStaysTextInThePage() {
    assertThat(
            arcade
                .run("cards", "--format", "html", "--title", "<script>", "--players", "<i>")
                .output())
        .contains("&lt;script&gt;", "&lt;i&gt;")
        .doesNotContain("<script>", "<i>", "<winter>");
  }

  @Test
  void aPageIsNamedInFullForTheBrowser() {
    assertThat(arcade.run("cards", "--out", "cards.html").err())
        .contains("open " + folder.resolve("cards.html") + " in a browser");
  }

  @Test
  void anExistingFileIsReplacedOnlyByForce() {
    assertThat(arcade.file("cards.html", "mine").run("cards", "--out", "cards.html").fault())
        .contains("--force");
    assertThat(folder.resolve("cards.html")).hasContent("mine");
    arcade.run("cards", "--out", "cards.html", "--force").output();
    assertThat(folder.resolve("cards.html")).content(UTF_8).startsWith("<!DOCTYPE html>");
  }
}
