package arcade.bingo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.spi.Shape;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the printer to the night: small cards, remembered decks and prizes. */
final class PrintedDeckTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade = TestArcade.alone(new BingoPlugin(), folder).file("list", items("é", 30));
  }

  @ParameterizedTest
  @CsvSource({"3, --size 3", "4, --size 4", "5, --size 5", "5, --free none"})
  void anyLineOfAPrintedCardWinsThePlayedGame(int side, String shape) throws IOException {
    Random random = new Random(side);
    for (int deck = 0; deck < 4; deck++) {
      run("cards --items list --cards 9 --force --out c.csv --deck d" + deck + " " + shape);
      int card = 1 + random.nextInt(9);
      List<String> cells =
          Splitter.on(',').splitToList(Files.readAllLines(folder.resolve("c.csv")).get(card));
      int line = Shape.square(side).lines().get(random.nextInt(2 * side + 2));
      String[] calls =
          IntStream.range(0, side * side)
              .filter(cell -> (line >> cell & 1) == 1)
              .mapToObj(cell -> cells.get(cell + 1))
              .filter(item -> !item.equals("FREE"))
              .toArray(String[]::new);
      for (String cards : List.of("--deck d" + deck, "--card-file c.csv")) {
        arcade.typing(calls);
        assertThat(run(cards).output()).as(cards).contains("Card " + card + " Bingo!");
      }
    }
    assertThat(folder.resolve("c.csv")).content(UTF_8).startsWith("\uFEFFcard,B1");
  }

  @Test
  void aDeckOutlivesItsListAndOtherItemsAreRefused() throws IOException {
    run("cards --items list --size 3 --cards 12 --deck fair --out c.html");
    String printed = run("cards --items list --size 3 --cards 12 --deck fair").output();
    arcade.file("list", items("x", 30));

    assertThat(run("cards --deck fair").output()).isEqualTo(printed);
    assertThat(run("--deck fair --items list").fault())
        .contains("the list has changed", "2 January 2030", "--deck \"fair #024C76\" alone");
    arcade.onTerminal();
    assertThat(Files.readString(folder.resolve("c.html"))).contains("Deck fair #024C76");
    assertThat(run("--deck fair").lastScreen()).contains("Deck fair #024C76");
  }

  @Test
  void aDeckOfVersionOneOpensAndADamagedOneIsLeft() {
    arcade
        .file(
            "data/decks/A.json",
            "{\"version\":1,\"name\":\"old\",\"balls\":75,\"cards\":7,\"printed\":\"2026-05-03\",\"order\":1}")
        .file("data/decks/B.json", "{");
    Run run = run("cards --deck old --out c.txt");
    assertThat(run.err()).contains("B.json is damaged", "--balls 75 --cards 7");
    assertThat(folder.resolve("data/decks/B.json")).hasContent("{");
  }

  @Test
  void aShortListIsOfferedTheSizeThatFits() {
    arcade.file("list", items("w", 9));
    assertThat(run("cards --items list").fault()).contains("--size 3");
    assertThat(run("cards --items list --size 3").err()).contains("only 1 different card,");
    assertThat(run("--items list --size 3 --pattern stamp").fault()).contains("doesn't fit");
    assertThat(run("odds --items list --size 3 --pattern blackout --games 9").output())
        .contains("Mean calls: 9.000");
  }

  @Test
  void aPrizeIsShownInPlayAndInTheRecap() {
    arcade.typing("24 2 8 1 25");
    assertThat(run("--prize wine,cake --pattern line,x --cards 2 --deck 1 --claims").output())
        .contains("line, for wine");
    arcade.typing(":next");
    run("--prize wine --cards 0 --balls 75");
    assertThat(run("recap").output()).contains("Game 1, line, for wine");
  }

  @Test
  void namesakesAreToldApartAndANameInUseIsNotGivenTwice() {
    run("cards --deck fair --balls 75");
    run("cards --deck fair --items list");
    run("cards --deck hall --balls 75");
    assertThat(run("decks").output())
        .containsSubsequence("hall #", "of 75 balls", "fair #", "of list", "fair #");
    assertThat(run("decks fair --delete").fault()).contains("several decks");
    assertThat(run("decks hall --rename FAIR").fault()).contains("another deck is named FAIR");
    assertThat(run("decks").output()).hasLineCount(3);
  }

  @Test
  void aDeckOfVersionTwoOpens() {
    arcade.file(
        "data/decks/FF3AF9.json",
        """
        {"version":2,"name":"winter","balls":75,"cards":7,"printed":"2026-05-03","order":1,
         "renamed":"Hall","title":"Fair",
         "list":{"items":"a.txt","file":"a.txt","hash":"0","reading":{"swap":"false"}}}
        """);
    assertThat(run("decks hall").output())
        .contains("Hall #FF3AF9, printed 3 May 2026", "winter #FF3AF9", "Title: Fair");
    assertThat(run("cards --deck hall --format csv").output())
        .contains("\n1,14,19,41,59,71,")
        .hasLineCount(8);
  }

  @Test
  void twoWindowsLoseNothing() {
    run("cards --deck fair --balls 75");
    IntStream.rangeClosed(1, 12)
        .parallel()
        .forEach(
            window ->
                TestArcade.alone(new BingoPlugin(), folder)
                    .run(
                        (window == 6
                                ? "decks fair --rename hall"
                                : "cards --deck fair --cards " + 10 * window)
                            .split(" ", -1))
                    .output());
    assertThat(run("decks").output()).startsWith("hall #").contains("120 cards").hasLineCount(1);
  }

  @Test
  void aDeckPlaysTheCardsThatWerePrintedAndSaysSoOfAnyOther() {
    run("cards --deck fair --balls 75 --cards 60");
    run("cards --deck fair --cards 500-500");

    arcade.typing(":cards 59-62");
    assertThat(run("--deck fair").output())
        .containsSubsequence("Cards in play: 61", "Never printed here: 61-62.");
  }

  @ParameterizedTest
  @CsvSource({
    "--items list --out list",
    "--card-file c.csv --out ./c.csv",
    "--programme e.conf --out e.conf"
  })
  void whatIsBeingReadIsNeverWrittenOver(String flags) {
    arcade.file("e.conf", "games = [{}]");
    run("cards --out c.csv");

    assertThat(run("cards --force " + flags).fault()).contains("the cards are made from");
  }

  private Run run(String flags) {
    return arcade.run(flags.split(" ", -1));
  }

  private static String items(String start, int count) {
    return IntStream.range(10, 10 + count).mapToObj(n -> start + n).collect(joining("\n"));
  }
}
