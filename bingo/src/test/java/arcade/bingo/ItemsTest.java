package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bingo with the user's own words and sums, from the file to the winning card. */
final class ItemsTest {
  private static final List<String> WORDS =
      IntStream.range(0, 24).mapToObj(i -> "word " + (char) ('a' + i)).toList();

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void aDeckOfItemsIsFrozen() {
    assertThat(
            arcade
                .run("cards --items animals --deck winter --cards 17 --format csv".split(" ", -1))
                .output())
        .endsWith(
            "17,eagle,crab,rabbit,elephant,beaver,dolphin,octopus,whale,g"
                + "iraffe,deer,tiger,shark,FREE,snail,camel,hedgehog,fox,seal,k"
                + "angaroo,owl,dog,pig,bat,panda,monkey\n");
  }

  @Test
  void orderRepeatsHeadersAndCluesChangeNoCard() {
    String cards = csv(String.join("\n", WORDS));

    assertThat(csv(String.join("\r\n", Lists.reverse(WORDS)) + "\r\n\r\nword  a "))
        .isEqualTo(cards);
    assertThat(csv("Item\n" + String.join("\n", WORDS))).isEqualTo(cards);
    assertThat(csv(String.join(",x\n", WORDS) + ",x")).isEqualTo(cards);
    assertThat(csv("Year 3\n\nClue;Answer\nx;" + String.join("\nx;", WORDS))).isEqualTo(cards);
  }

  @Test
  void aCommaBelongsToItsPhrase() {
    assertThat(csv(String.join(", really\n", WORDS))).contains("\"word a, really\"");
  }

  @Test
  void tooFewAreRefusedWithTheCount() {
    arcade.file("list", "one\ntwo\nTWO\n");

    assertThat(arcade.run("--items", "list").fault()).contains("24 to 1,000", "has 2.");
  }

  @Test
  void anItemStaysText() {
    assertThat(csv(String.join("\n", WORDS).replace("word a", "=1+<b>"))).contains(",'=1+<b>");
    assertThat(arcade.run("cards", "--items", "list", "--format", "html").output())
        .contains("=1+&lt;b&gt;", "Call sheet")
        .doesNotContain("=1+<b>");
  }

  @Test
  void thePrintedCardIsTheOneThatWins() {
    String card =
        arcade
            .run("cards", "--items", "times-tables", "--cards", "17-17", "--format", "csv")
            .output();
    List<String> topRow = Splitter.on(',').splitToList(card.lines().toList().get(1)).subList(1, 6);
    arcade.typing(String.join("\n", topRow));

    assertThat(arcade.run("--items", "times-tables", "--cards", "17-17").output())
        .containsPattern("Call 5: \\d+ x \\d+\nCard 17 Bingo!\n");
  }

  @Test
  void aHostTypesEnoughToTellAnItemApart() {
    assertThat(arcade.typing("be", "BEAV", "beaver", "unicorn").run("--items", "animals").output())
        .containsSubsequence("3 items match", "Call 1: beaver", "beaver is repeated", "No item");
  }

  @Test
  void theScreenHoldsAnAnswerBackUntilTheNextCall() {
    Run run = arcade.onTerminal().typing("56", "4").run("--items", "times-tables", "--no-motion");

    assertThat(run.lastScreen()).contains("7 x 8 → 56", "Call 2: 2 x 2").doesNotContain("→ 4");
  }

  @Test
  void theOddsWorkWithAThousandItems() {
    arcade.file("list", IntStream.range(0, 1000).mapToObj(i -> "w" + i).collect(joining("\n")));

    assertThat(arcade.run("odds", "--items", "list", "--games", "100").output())
        .contains("Balls: 1000", "Mean calls: ");
  }

  @Test
  void aVersionTwoFileReplays() {
    arcade.file("old.json", TestArcade.resource(ItemsTest.class, "version-2.json"));

    assertThat(arcade.run("replay", "old.json").output())
        .isEqualTo(TestArcade.resource(ItemsTest.class, "version-2.out"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      car park            | car park
      car p               | car park
      Help! - The Beatles | Help! - The Beatles
      help the beatles    | Help! - The Beatles
      dont stop           | don't stop
      DON’T STOP!         | don't stop
      c#                  | C#
      3                   | 3
      -3                  | -3
      """)
  void anItemIsCalledWhateverItsCasePunctuationOrLikenessToACommand(String typed, String item) {
    arcade.file(
        "list",
        String.join("\n", WORDS) + "\ncar park\nHelp! - The Beatles\ndon't stop\nC#\nC\n3\n-3");
    assertThat(arcade.typing(typed).run("--items", "list").output())
        .contains("Call 1: " + item + "\n");
    assertThat(arcade.run("replay").output()).contains("Call 1: " + item + "\n");
  }

  private String csv(String list) {
    return arcade.file("list", list).run("cards", "--items", "list", "--format", "csv").output();
  }
}
