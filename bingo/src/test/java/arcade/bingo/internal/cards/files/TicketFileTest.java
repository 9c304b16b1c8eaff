package arcade.bingo.internal.cards.files;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.BingoPlugin;
import arcade.bingo.internal.cards.Ticket;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of 90-ball tickets as people save them. */
final class TicketFileTest {
  private static final String ROWS = "9 40 58 68 87\n14 21 41 59 74\n17 39 46 76 90\n";
  private static final String GRID = "9,,,,40,58,68,,87\n,14,21,,41,59,,74,\n,17,,39,46,,,76,90\n";
  private static final String CELLS = GRID.strip().replace('\n', ',');
  private static final String HEADER = CardCsv.header(Ticket.SHAPE);

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  static List<String> forms() {
    return List.of(
        ROWS,
        "Hall 2030\n\nTicket 1\n" + ROWS,
        "Ticket £2\n" + ROWS,
        GRID,
        "1-9;10-19;20-29;30-39;40-49;50-59;60-69;70-79;80-90\r\n" + GRID.replace(',', ';'),
        GRID.replaceAll("(?m)(?<=^|,)(?=,|$)(?!\\z)", "0"),
        GRID.replaceAll("(?m)(?<=^|,)(?=,|$)(?!\\z)", ".").replace(',', ' '),
        CELLS,
        "1," + CELLS,
        ROWS.replace('\n', ' '),
        HEADER + ",title\n1," + CELLS + ",2030\n",
        IntStream.rangeClosed(1, 27)
                .mapToObj(Integer::toString)
                .collect(joining(",", "code,", "\n001,"))
            + CELLS);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void everyFormGivesTheSameTicket(String text) {
    assertThat(read(text).output()).isEqualTo(HEADER + "\n1," + CELLS + "\n");
  }

  @Test
  void twoTicketsCanShareALineWithoutTheirBlanks() {
    assertThat(read(ROWS.repeat(2).replace('\n', ' ')).output()).contains("\n2," + CELLS);
  }

  static List<List<String>> mistakes() {
    return List.of(
        List.of(ROWS + ROWS.replace("21 ", ""), "line 5 has 4 numbers"),
        List.of(ROWS.replace("21", "2l"), "line 2 has 4 numbers"),
        List.of(ROWS.replace("90", "91"), "line 3: 91 is not from 1 to 90"),
        List.of(ROWS.replace("17", "14"), "line 3: 14 is twice on card 1"),
        List.of(ROWS + "9 40 58 68 87\nTicket 3\n" + ROWS, "line 4: card 2 ends after 1 of"),
        List.of("3," + CELLS.substring(1), "line 1 has 14 numbers"),
        List.of("Ticket 7\n" + ROWS + "Ticket 7\n" + ROWS, "two cards have the number 7"),
        List.of("Just a title\n", "there are no tickets in it"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("mistakes")
  void aMistakeIsNamedWithItsLine(List<String> textAndMessage) {
    assertThat(read(textAndMessage.get(0), "--balls", "90").fault())
        .contains("mine.txt", textAndMessage.get(1));
  }

  /** A column that falls, an empty one, and columns of 1 to 10. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "8,,22,,43,,62,,84,,13,,35,46,57,,73,,4,,29,38,,,67,,89",
        "4,,22,,43,,62,,84,6,13,,,46,57,,73,,8,16,29,,,,67,,89",
        "4,,22,,43,,62,,84,,20,,40,46,57,,80,,10,,29,38,,,67,,89"
      })
  void aTicketNeedsOnlyItsRowsToBeRight(String cells) {
    String grid =
        Lists.partition(Splitter.on(',').splitToList(cells), 9).stream()
            .map(row -> String.join(",", row))
            .collect(joining("\n"));

    assertThat(read(grid).output()).isEqualTo(HEADER + "\n1," + cells + "\n");
  }

  @Test
  void aJsonListOfTicketsIsRead() {
    String ticket =
        GRID.replaceAll("(?m)(?<=^|,)(?=,|$)(?!\\z)", "0")
            .lines()
            .collect(joining("], [", "[[", "]]"));

    assertThat(read("[" + ticket + ", " + ticket + "]").output().lines())
        .containsExactly(HEADER, "1," + CELLS, "2," + CELLS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "text"})
  void whatIsPrintedReadsBack(String format) {
    String print = "cards --balls 90 --cards 4-20 --title 12 --format ";
    String printed = arcade.run((print + format).split(" ", -1)).output();
    assertThat(read(printed, "--title", "12").output())
        .isEqualTo(arcade.run((print + "csv").split(" ", -1)).output());
  }

  @Test
  void ticketsBringTheirBallsToAPresetAndAreRefusedBesideOthers() {
    arcade.file("mine.txt", "Ann,7," + CELLS).typing(":card 7");
    assertThat(arcade.run("--preset", "night", "--cards", "1", "--card-file", "mine.txt").output())
        .contains("Ann's Ticket:", "stage 1 of 3");
    assertThat(read(ROWS, "--balls", "75").fault()).contains("are for 90 balls");
  }

  private Run read(String text, String... flags) {
    List<String> arguments =
        new ArrayList<>(List.of("cards", "--card-file", "mine.txt", "--format", "csv"));
    arguments.addAll(List.of(flags));
    return arcade.file("mine.txt", text).run(arguments.toArray(String[]::new));
  }
}
