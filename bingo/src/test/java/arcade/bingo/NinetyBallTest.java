package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A night of 90 balls, from the printer to the recap. */
final class NinetyBallTest {
  private static final Pattern CELL = Pattern.compile("<td[^>]*>(\\d*)</td>");

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  /** The winners are worked out from the page alone. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void thePrintedTicketWinsThePlayedGame(int seed) {
    Random random = new Random(seed);
    String deck = "--deck d" + random.nextInt(1000);
    String page =
        run("cards --balls 90 --format html --cards " + (1 + random.nextInt(60)) + " " + deck)
            .output();
    List<List<String>> tickets =
        Lists.partition(CELL.matcher(page).results().map(cell -> cell.group(1)).toList(), 27);
    List<String> balls =
        new ArrayList<>(IntStream.rangeClosed(1, 90).mapToObj(Integer::toString).toList());
    Collections.shuffle(balls, random);

    arcade.typing(balls.toArray(String[]::new));
    run(deck).output();

    assertThat(run("recap").output().lines().skip(1))
        .containsExactly(
            "Game 1, line, " + winners(tickets, balls, 1),
            "Game 1, two-lines, " + winners(tickets, balls, 2),
            "Game 1, full-house, " + winners(tickets, balls, 3));
  }

  @Test
  void aFalseShoutShowsWhatItLacksAndAGoodOneSurvivesARestart() {
    arcade.typing("9 40 58 68", ":check 1", "87", ":check 1", "14", ":undo");
    assertThat(run("--balls 90 --deck winter --cards 6 --claims --prize Ham,Jam,Wine").output())
        .containsSubsequence(
            " XX   .   .   .  XX  XX  XX   .  87 ",
            "Ticket 1 is not complete: it is missing 87.",
            "Ticket 1 Bingo!",
            "Next pattern: two-lines, for Jam.");
    arcade.typing("14 21 41 59 74", ":check 1");
    assertThat(run("resume").output()).contains("Ticket 1 was complete at call 10");
    assertThat(run("replay").output()).contains("Next pattern: full-house, for Wine.");
  }

  @Test
  void aCallerHasNoLettersAndAllNinetyOnASmallScreen() {
    arcade.typing("");
    assertThat(run("--balls 90 --cards 0 --caller draw").output())
        .containsPattern("(?m)^Call 1: \\d+$");
    arcade.onTerminal().typing("42");
    assertThat(run("--balls 90 --cards 0").lastScreen())
        .contains("  1   2   3", "41 >42< 43", "89  90", "stage 1 of 3");
  }

  @Test
  void aLateShoutIsCalledLateAndAShopBoughtTicketIsReadBack() {
    arcade.typing("9 40 58 68 87 1 2", ":check 1");
    assertThat(run("--balls 90 --deck winter --claims --screen-reader").output())
        .contains("That was 2 calls ago.");
    arcade.typing("4 70 7", ":check 4 70 7 66 91", ":check 7 4");
    assertThat(run("--balls 90 --cards 0").output())
        .containsSubsequence("Not called: 66 91", "All 2 have been called.");
  }

  @ParameterizedTest
  @CsvSource({"corners, corners", "line/x, x", "any-line, any-line", "stamp, stamp"})
  void aPatternThatNoTicketHasIsRefusedByName(String pattern, String named) {
    assertThat(run("--balls 90 --pattern " + pattern).fault()).contains(named + " can't exist");
  }

  @Test
  void aPageHoldsOneStripUnlessSingleTicketsAreAskedFor() {
    assertThat(ticketsOnEachPage("--cards 5-14")).containsExactly(2, 6, 2);
    assertThat(ticketsOnEachPage("--cards 5-14 --per-page 4")).containsExactly(4, 4, 2);
  }

  private List<Integer> ticketsOnEachPage(String flags) {
    return Splitter.on("<section")
        .splitToStream(run("cards --balls 90 --format html " + flags).output())
        .skip(1)
        .map(page -> StringUtils.countMatches(page, "<article"))
        .toList();
  }

  private static String winners(List<List<String>> tickets, List<String> balls, int rows) {
    List<Integer> calls =
        tickets.stream().map(ticket -> callThatCompletes(ticket, balls, rows)).toList();
    int first = Collections.min(calls);
    return IntStream.range(0, calls.size())
        .filter(ticket -> calls.get(ticket) == first)
        .mapToObj(ticket -> "Ticket " + (ticket + 1))
        .collect(joining(", ", "at call " + first + ": ", ""));
  }

  private static int callThatCompletes(List<String> ticket, List<String> balls, int rows) {
    return Lists.partition(ticket, 9).stream()
        .map(row -> row.stream().mapToInt(balls::indexOf).max().orElseThrow() + 1)
        .sorted()
        .toList()
        .get(rows - 1);
  }

  private Run run(String flags) {
    return arcade.run(flags.split(" ", -1));
  }
}
