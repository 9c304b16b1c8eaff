package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bingo that a person marks, in a pipe and on a terminal. */
final class MarkingTest {
  private static final String GAME =
      "--mark --balls 75 --deck winter --seed 1 --no-motion --players Ann,cpu:easy";
  private static final String PRACTICE = "--mark --items list --size 3 --pattern blackout --seed 1";

  /** The top rows of the first two cards of the 75-ball deck "winter". */
  private static final String OWN_ROW = " 14  19  41  59  71 ";

  private static final String RIVALS_ROW = "  6  21  31  51  65 ";

  private static final Duration MOMENT = Duration.ofMillis(300);

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    String list =
        IntStream.range(0, 12)
            .mapToObj(n -> "Éa" + (char) ('a' + n) + "\tclue " + n)
            .collect(joining("\n"));
    arcade = TestArcade.alone(new BingoPlugin(), folder).file("list", list);
  }

  @Test
  void theFirstBallIsOutAndOnlyTheOwnCardIsShown() {
    arcade.typing("", "", ":card 2");
    assertThat(run(GAME).output())
        .containsSubsequence("Ann's Card:", OWN_ROW, "Call 1: I18", "Call 2: O64", "Call 3: B7")
        .doesNotContain(RIVALS_ROW, "cpu:easy's");
  }

  @Test
  void anEarlierCallCanBeMarkedAfterARestartButNothingIsTakenBack() {
    arcade.typing("", "", "B7 14", "bingo", ":undo");
    assertThat(run(GAME).output())
        .containsSubsequence("Marked 7.", "14 has not been called", "you can't shout");
    arcade.typing("18 64", ":calls");
    assertThat(run("resume").output())
        .containsSubsequence(" XX  18  XX ", "Marked 18.", "Marked 64.", "Calls (3)");
    assertThat(run("resume --undo").fault()).contains("That move can't be taken back.");
  }

  @Test
  void theEndTellsWhatWasOverlookedAndTheStatisticsTheShare() {
    arcade.typing("18", "\n".repeat(80));
    assertThat(run(GAME).output())
        .containsSubsequence(
            "cpu:easy's Card:", "You marked 1 of", "You overlooked: O64 B7", "cpu:easy Bingo!");
    assertThat(run("stats").output()).containsPattern("Ann: Calls marked: \\d+% \\(1 of \\d+\\)");
    assertThat(run("replay").output()).contains("cpu:easy Bingo!");
  }

  @Test
  void typingDoesNotStopTheBallsAndIsNotLostToThem() {
    arcade.onTerminal().pressing(" ", MOMENT, "1", Duration.ofSeconds(11), "8\n", MOMENT);
    assertThat(run(GAME).lastScreen()).contains("Last five: B7 O64 I18", "Marked 18.");
  }

  @Test
  void theArrowsAndSpaceMarkTabShoutsAndEscapeHidesTheCard() {
    String down = "\033[B";
    arcade
        .onTerminal()
        .pressing(
            " ",
            MOMENT,
            down.repeat(3) + "\033[C ",
            MOMENT,
            Run.SNAPSHOT,
            "\t",
            MOMENT,
            Run.SNAPSHOT,
            "\033",
            Duration.ofMinutes(1),
            Run.SNAPSHOT,
            " ",
            MOMENT);
    Run run = run(GAME);
    assertThat(run.snapshots().get(0)).contains("Marked 18.");
    assertThat(run.snapshots().get(1)).contains("A slip: your marks");
    assertThat(run.snapshots().get(2)).contains("Paused").doesNotContain("59");
    assertThat(run.lastScreen()).contains("Last five: I18", "59");
  }

  @ParameterizedTest
  @CsvSource({"'', false", "' --every 5', true"})
  void aScreenReaderHasNoPaceUnlessOneIsSet(String pace, boolean goesOn) {
    arcade.onTerminal().pressing(":board\n", Duration.ofSeconds(6));
    String heard = run(GAME + " --screen-reader" + pace).output();
    assertThat(heard).contains("Row 1: 14, 19");
    assertThat(heard.contains("Call 2")).isEqualTo(goesOn);
  }

  @Test
  void anAnswerIsTypedWithoutItsAccentAndItsClueIsNone() {
    String clue =
        Pattern.compile("Call 1: (clue (\\d+))")
            .matcher(run(PRACTICE).output())
            .results()
            .findFirst()
            .orElseThrow()
            .group(2);
    String answer = "ea" + (char) ('a' + Integer.parseInt(clue));
    arcade.typing("clue " + clue, answer.toUpperCase(Locale.ROOT));
    assertThat(run(PRACTICE).output())
        .containsSubsequence("A slip", "Marked Éa" + answer.charAt(2));
  }

  @Test
  void theRightAnswerIsNoSlipThoughTheCardLacksIt() {
    String list =
        IntStream.range(0, 200)
            .mapToObj(
                n -> "la sœur" + (char) ('a' + n / 20) + (char) ('a' + n % 20) + "\tclue " + n)
            .collect(joining("\n"));
    arcade.file("list", list);
    int clue =
        Integer.parseInt(run(PRACTICE).output().replaceAll("(?s).*Call 1: clue (\\d+).*", "$1"));
    arcade.typing("soeur" + (char) ('a' + clue / 20) + (char) ('a' + clue % 20));
    assertThat(run(PRACTICE).output())
        .contains("Right! But it is not on your card.")
        .doesNotContain("slip");
  }

  @Test
  void theMissedCluesAreListedAndOfferedOnANewCard() {
    List<Object> keys = new ArrayList<>();
    IntStream.range(0, 12).forEach(call -> keys.addAll(List.of("\n", MOMENT)));
    arcade.onTerminal().pressing(keys.toArray());
    String end = run(PRACTICE + " --every 0").lastScreen();
    assertThat(end).contains("To practise: clue", "Play again", "Practise those");
    List<String> missed =
        Pattern.compile("Éa\\w").matcher(end).results().map(MatchResult::group).distinct().toList();

    keys.add("missed\n");
    arcade.pressing(keys.toArray());
    assertThat(missed).hasSize(9);
    assertThat(run(PRACTICE + " --every 0").lastScreen())
        .contains(missed)
        .doesNotContain("To practise");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --players Ann,Bob      | name one person
      --players Ann,cpu:best | cpu:best is no computer
      --cards 6              | leaves 5 cards
      --items list --size 3 --hand 2 | one card of --items
      """)
  void whatCannotBePlayedIsRefused(String flags, String cause) {
    assertThat(run("--mark " + flags).fault()).contains(cause);
  }

  private Run run(String flags) {
    return arcade.run(flags.split(" ", -1));
  }
}
