package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of item file, also as Windows saves it. */
final class ItemFilesTest {
  private static final List<String> ITEMS =
      IntStream.range(0, 26).mapToObj(n -> "thing " + (char) ('a' + n)).toList();

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  static Stream<Arguments> kinds() {
    return Stream.of(
        kind("a.json", "[", "\"%s\",", "\"thing a\"]", 0),
        kind(
            "a.json",
            "{\"title\": \"Mine\", \"items\": [",
            "{\"id\": %2$s, \"text\": \"%1$s\"},",
            "{\"id\": 27, \"text\": \"thing a\"}]}",
            0),
        kind("a.md", "# Mine\n\nSome prose.\n\n## Part\n---", "- [x] **%s**", "", 0),
        kind("a.txt", "Mine", "%2$s. %1$s", "", 0),
        kind("a.yml", "items:", "  - \"%s\"", "", 0),
        kind("a.csv", "Answer", "%s", "", 0),
        kind("a.csv", "Week 3\n\"\"\nAnswer", "%s", "", 0),
        kind(
            "a.txt",
            "#separator:tab\n#html:true\n#tags column:2",
            "<b>%s</b>\ttag%2$s\tclue&nbsp;%2$s",
            "",
            26),
        kind("a.csv", "phrase of the day;weight", "%s;3", "", 0),
        kind(
            "a.csv",
            "URI du titre,Nom du titre,Album",
            "spotify:track:%2$s,\"%1$s\",Album %2$s",
            "",
            26),
        kind("a.m3u", "#EXTM3U", "#EXTINF:180,%s\nmusic/%2$s.mp3", "", 26));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void everyKindGivesTheDeckOfThePlainList(String name, String text, int clues) {
    String plain = cards("plain.txt", String.join("\n", ITEMS)).output();
    for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
      Run run = cards(name, saved);
      assertThat(run.output()).isEqualTo(plain);
      assertThat(run.err()).contains("Read 26 items, " + clues + " of them");
    }
  }

  @Test
  void aGridGivesItsCells() {
    String grid =
        Lists.partition(ITEMS.subList(0, 25), 5).stream()
            .map(row -> String.join(",", row))
            .collect(joining("\n", "B,I,N,G,O\n", ""));
    assertThat(cards("a.csv", grid).err()).contains("Read 25 items, 0 of them");
  }

  @Test
  void aQuoteThatTakesInOtherLinesIsRefused() {
    String text =
        lines("%s\tclue %s").replace("clue 4\n", "\"clue 4\n").replace("clue 6\n", "clue 6\"\n");
    assertThat(cards("a.tsv", text).fault()).contains("line 4 opens a quote");
  }

  @Test
  void anotherColumnOrTheCluesCanGoOnTheCards() {
    String text = "English,Dutch\n" + lines("%s,ding %s");
    assertThat(cards("a.csv", text, "--column", "dutch").output())
        .contains("ding ")
        .doesNotContain("thing", "Dutch");
    assertThat(cards("a.csv", lines("%s,ding %s"), "--swap").output())
        .contains("ding ")
        .doesNotContain("thing");
  }

  @Test
  void oneColumnHasNoCluesToSwap() {
    assertThat(cards("a.txt", lines("%s"), "--swap").fault()).contains("it has no clues");
    assertThat(cards("a.csv", "item,clue\n" + lines("%s"), "--swap").fault())
        .contains("it has no clues");
  }

  @Test
  void aSongIsNamedOnlyOnceItIsRevealed() {
    arcade.file("a.m3u", lines("#EXTINF:1,%s")).onTerminal();
    String[] flags = {"--items", "a.m3u", "--caller", "draw", "--cards", "9", "--seed", "1"};
    assertThat(arcade.typing("").run(flags).lastScreen()).contains("Song ").doesNotContain("thing");
    assertThat(arcade.typing("", ":reveal").run(flags).lastScreen()).contains("→ thing");
  }

  private Run cards(String name, String text, String... flags) {
    return arcade
        .file(name, text)
        .run(
            Stream.concat(Stream.of("cards", "--format", "csv", "--items", name), Stream.of(flags))
                .toArray(String[]::new));
  }

  private static Arguments kind(String name, String top, String line, String end, int clues) {
    return Arguments.of(name, top + "\n" + lines(line) + end, clues);
  }

  private static String lines(String format) {
    return IntStream.range(0, ITEMS.size())
        .mapToObj(n -> format.formatted(ITEMS.get(n), n + 1) + "\n")
        .collect(joining());
  }
}
