package arcade.bingo.internal.cards.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.bingo.BingoPlugin;
import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.Deck;
import arcade.spi.Shape;
import arcade.testing.internal.QuotedCsv;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Card files as people save them. */
final class CardFileTest {
  private static final String ROWS =
      """
      1 16 31 46 61
      2 17 32 47 62
      3 18 FREE 48 63
      4 19 34 49 64
      5 20 35 50 65
      """;
  private static final String COMMAS = ROWS.replace(' ', ',');
  private static final String ONE_ROW = COMMAS.strip().replace('\n', ',');
  private static final String BY_COLUMNS =
      "1,2,3,4,5,16,17,18,19,20,31,32,FREE,34,35,46,47,48,49,50,61,62,63,64,65";
  private static final String HEADER = "card," + String.join(",", CardCsv.cellNames(Shape.USUAL));

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  static List<String> forms() {
    return List.of(
        ROWS,
        "School fair 2030\n\n# 1 2 3 4 5\nCard 1\n B I N G O\n"
            + ROWS.replace("FREE", "*").replace("\n2", "\n02"),
        ROWS.replace(' ', '\t').replace("FREE", ""),
        COMMAS.replace("FREE", "0"),
        "\uFEFFB;I;N;G;O\r\n"
            + ROWS.replace(' ', ';').replace("FREE", "Free space").replace("\n", "\r\n")
            + ";;;;\r\n",
        "B,I,N,G,O,Number\n" + COMMAS.replace("\n", ",1\n"),
        "a,b2,c,d,e,f,B,I,N,G,O\n" + COMMAS.replaceAll("(?m)^", "-,-,-,-,-,-,"),
        COMMAS.replaceAll("\\d+", "\"$0.0\""),
        ONE_ROW,
        "1," + ONE_ROW,
        ONE_ROW + ",1",
        BY_COLUMNS,
        "1," + BY_COLUMNS.replace(",FREE", ""),
        ONE_ROW.replace(",FREE", ""),
        "1," + ONE_ROW.replace(",FREE", ""),
        HEADER.replace(",N3", "") + "\n1," + ONE_ROW.replace(",FREE", ""),
        "Card,"
            + IntStream.rangeClosed(1, 25).mapToObj(Integer::toString).collect(joining(","))
            + "\n1,"
            + ONE_ROW,
        "1,," + ONE_ROW + ",,",
        COMMAS.replaceAll("(?m)^", ",").replace("FREE", ""),
        COMMAS.replace("FREE", "\"FREE\nSPACE\""),
        COMMAS.replace("16", "1.6E+01").replace("17", "１７"),
        ONE_ROW + ",\"paid; cash; 1; 2; 3\"",
        HEADER + ",note\n1," + ONE_ROW + ",\"sold, paid;\tthanks\"\n");
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormGivesTheSameCard(String text) {
    assertThat(read(text).output()).isEqualTo(HEADER + "\n1," + ONE_ROW + "\n");
  }

  @Test
  void cardsWhoseColumnsAreListsInBracketsAreReadByColumns() {
    String columns =
        "[[1, 2, 3, 4, 5], [16, 17, 18, 19, 20], [31, 32, 33, 34, 35], [46, 47, 48, 49, 50], [61, 62, 63, 64, 65]]\n";
    String cells = ONE_ROW.replace("FREE", "33");
    assertThat(read(columns + columns.replace("65", "75")).output().lines())
        .containsExactly(HEADER, "1," + cells, "2," + cells.replace("65", "75"));
  }

  static List<List<String>> mistakes() {
    return List.of(
        List.of(ROWS + "\n" + ROWS.replace("17", "1"), "line 8: 1 is twice on card 2"),
        List.of(ROWS.replace(" 64", ""), "line 4 has four cells"),
        List.of(ROWS.replace("65", "76"), "line 5: 76 is not from 1 to 75"),
        List.of(ROWS.replace("19", "FREE"), "line 4: FREE is not a number, and only the centre"),
        List.of(
            ROWS.replace("5 20 35 50 65\n", "\n") + ROWS,
            "line 4: card 1 ends after 4 of its 5 rows"),
        List.of("Card 7\n" + ROWS + "Card 7\n" + ROWS, "two cards have the number 7"),
        List.of(HEADER + "\n#REF!," + ONE_ROW, "line 2: #REF! is not a card's number"),
        List.of(HEADER.replace(",O5", "") + "\n" + ONE_ROW, "line 1: the header has no column O5"),
        List.of((ONE_ROW + "\n").repeat(Card.MOST + 1), "at most 10,000 cards"),
        List.of(
            ONE_ROW + "\nAnn," + ONE_ROW.replace(",64,5,20,35,50,65", ""), "line 2 has 20 cells"),
        List.of("Just a title\n", "there are no cards in it"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("mistakes")
  void aMistakeIsNamedWithItsLine(List<String> textAndMessage) {
    assertThat(read(textAndMessage.get(0)).fault()).contains("mine.txt", textAndMessage.get(1));
  }

  @Test
  void cardsKeepTheirNumbersAndPlayAsTheyAre() {
    arcade.file("mine.txt", "Card 417\n" + ROWS.replace("FREE", "75"));
    assertThat(arcade.typing("3 18 48 63 75").run("--card-file", "mine.txt").output())
        .contains("XX  XX  75  XX  XX")
        .endsWith("Card 417 Bingo!\n");
  }

  @Test
  void theFileDecidesTheBallsUnlessTheyAreStated() {
    arcade.file("small", arcade.run("cards").output()).file("large", ROWS);
    assertThat(arcade.typing("99").run("--card-file", "small").output())
        .contains("between 1 to 25");
    assertThat(arcade.typing("99").run("--card-file", "large").output())
        .contains("between 1 to 75");
    assertThat(arcade.run("--card-file", "large", "--balls", "25").fault())
        .contains("--balls: the cards of --card-file are for 75 balls.");
  }

  @Test
  void aColumnOfNamesNamesTheCards() {
    String headings =
        IntStream.rangeClosed(1, 25).mapToObj(cell -> ",Square " + cell).collect(joining());
    arcade.file(
        "sold.csv",
        "Who"
            + headings
            + Stream.of("Ann", "", "Ann", "")
                .map(name -> "\n" + name + "," + ONE_ROW)
                .collect(joining()));

    assertThat(arcade.typing("1 2 3 4 5").run("--card-file", "sold.csv").output())
        .contains("Ann's Card:", "\nCard 2:")
        .endsWith("Ann Bingo!\nCard 2 Bingo!\nAnn #3 Bingo!\nCard 4 Bingo!\n");
    assertThat(arcade.run("stats").output()).contains("Ann #3").doesNotContain("Card");
  }

  @Test
  void aCardThatCouldRunEitherWaySaysWhichWasTaken() {
    assertThat(read(Joiner.on(',').join(Lists.reverse(new Balls.Plain().all()))).err())
        .contains("row by row", "B1, B2");
    assertThat(read(ONE_ROW).err()).isEmpty();
  }

  @Test
  void anyCardsWrittenAsAQuotedCsvReadBackTheSame() {
    Random random = new Random(8);
    for (int file = 0; file < 60; file++) {
      Balls balls = file % 2 == 0 ? new Balls.Lettered() : new Balls.Plain();
      String clean = CardCsv.write(new Deck("deck " + file, balls).cards(1 + file % 5));
      List<List<String>> rows = new ArrayList<>();
      for (String line : clean.lines().toList()) {
        rows.add(new ArrayList<>(Splitter.on(',').splitToList(line)));
        rows.get(rows.size() - 1).add(rows.size() == 1 ? "note" : QuotedCsv.note(random));
      }
      String csv = QuotedCsv.of(rows, random);

      assertThat(read(csv).output()).as(csv).isEqualTo(clean);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Title\n%s\n1,%s\n", "%s\n1,%s.0\n", "%s\n01,%s\n"})
  void storedCardsAreNeverGuessedAt(String form) {
    assertThat(CardCsv.read(HEADER + "\n1," + ONE_ROW + "\n", new Balls.Lettered())).hasSize(1);
    assertThatThrownBy(() -> CardCsv.read(form.formatted(HEADER, ONE_ROW), new Balls.Lettered()))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aDeckBesideAFileIsRefusedUnlessTheFileOverridesIt() {
    arcade.file("mine.txt", ROWS);
    assertThat(arcade.run("--deck", "a", "--card-file", "mine.txt").fault())
        .contains("--deck", "can't go with");

    arcade.config("bingo.deck = a").typing("\n".repeat(75));
    assertThat(arcade.run("--card-file", "mine.txt", "--caller", "draw").output())
        .contains("Next game: ")
        .doesNotContain("--deck");
  }

  @ParameterizedTest
  @CsvSource({
    "--items times-tables, csv",
    "--items times-tables, txt",
    "--items to-30, csv",
    "--items to-30, txt",
    "--items to-30 --free none, csv",
    "--items animals --size 3, txt",
    "--items animals --free Gratis, txt",
    "--balls 75, txt",
    "--balls 90, txt",
    "--balls 90, csv",
    "--deck a, csv"
  })
  void whatTheArcadeWritesReadsBackWithItsOwners(String cards, String ending) {
    arcade.file(
        "to-30",
        IntStream.rangeClosed(1, 30)
            .mapToObj(n -> n + "\tone more than " + (n - 1))
            .collect(joining("\n")));
    String print = "cards --cards 12 --players Ann,=Bob " + cards;
    arcade.run((print + " --out made." + ending).split(" ", -1)).output();

    assertThat(arcade.run("cards", "--card-file", "made." + ending, "--format", "csv").output())
        .contains(",Ann\n", ",'=Bob\n")
        .isEqualTo(arcade.run((print + " --format csv").split(" ", -1)).output());
  }

  @Test
  void aFileThatCouldBeOfTwoKindsSaysWhichFlagSettlesIt() {
    String shuffled =
        HEADER + "\n1," + Joiner.on(',').join(Lists.reverse(Splitter.on(',').splitToList(ONE_ROW)));
    assertThat(read(shuffled).fault()).contains("--balls 75", "--items");
    assertThat(arcade.run("--card-file", "mine.txt", "--balls", "75").output()).contains(" 65  50");

    String fifteenRows =
        Lists.partition(new Balls.Lettered().all(), 5).stream()
            .map(Joiner.on(' ')::join)
            .collect(joining("\n"));
    assertThat(read(fifteenRows).fault()).contains("--balls 75 or --balls 90");
    assertThat(arcade.run("--card-file", "mine.txt", "--balls", "90").output())
        .contains("Tickets in play: 5");
  }

  private Run read(String text) {
    return arcade.file("mine.txt", text).run("cards", "--card-file", "mine.txt", "--format", "csv");
  }
}
