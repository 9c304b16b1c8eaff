package arcade.bingo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the room sees and what the host can do while the balls are called. */
final class NightTest {
  private static final String HALL = "--balls 75 --deck winter --cards 9 --claims";

  /** The top row of card 1 of the 75-ball deck "winter". */
  private static final String TOP_ROW = "14 19 41 59 71";

  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void install() {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void noAnswerShowsBeforeTheHostRevealsIt() {
    Run run =
        arcade
            .typing("", ":undo 1", ":undo")
            .run(words("--items times-tables --caller draw --seed 14"));
    assertThat(run.err()).containsPattern("Took back \\d+ x \\d+\\.");
    assertThat(run.output()).containsPattern("that was \\d+ x \\d+\\.");
    assertThat(run.out() + run.err()).doesNotContain("→", "\"");
  }

  @Test
  void aStageThatNobodyClaimedSaysSo() {
    arcade.onTerminal().typing(":next");
    assertThat(arcade.run(words("--balls 75 --cards 9 --claims")).lastScreen())
        .contains("Game 1, line, at call 0: nobody claimed it");
    assertThat(arcade.inAPipe().run("recap").output()).contains("nobody claimed it");
    assertThat(arcade.run("games").output()).contains("unclaimed at call 0");
  }

  @Test
  void aCallerAloneDoesNotKnowWhoWon() {
    arcade.typing(":next").run("--preset", "caller");
    assertThat(arcade.run("recap").output()).contains("at call 0: no winner was recorded");
  }

  @Test
  void aLatecomersCardsJoinAreSavedAndCanBeTakenBack() {
    String before =
        arcade
            .typing(":check 17", ":cards 1-20", ":cards 5", ":cards 30-10001", ":cards x")
            .run(words(HALL))
            .output();
    assertThat(before)
        .containsSubsequence(
            "Card 17 is not in play",
            ":cards 17",
            "Now in play: cards 1-20.",
            "in play already",
            "1-10000",
            "as in :cards");
    assertThat(arcade.typing(":check 17", ":undo", ":check 17").run("resume").output())
        .containsSubsequence(
            "Card 17 is not complete", "Cards in play: 9", "Card 17 is not in play");
  }

  @Test
  void joiningTakesNoCardOutAndACompleteCardWinsAtOnce() {
    arcade.typing(TOP_ROW, ":cards 1");
    assertThat(arcade.run(words("--balls 75 --deck winter --cards 5-9 --players Ann")).output())
        .containsSubsequence("Now in play: cards 1,5-9.", "Card 1 Bingo!");
  }

  @Test
  void aCallerAloneTakesNoCardsOfADeck() {
    assertThat(arcade.typing(":cards 1-9").run("--preset", "caller").output())
        .contains("No cards are in play");
  }

  @Test
  void anEveningHoldsItsCardsAndTheirOwnersWhateverBecomesOfTheFile() throws IOException {
    String csv =
        arcade.run(words("cards --balls 75 --deck winter --cards 3 --format csv")).output();
    arcade.file(
        "own.csv", csv.replace("card,", "name,card,").replaceAll("(?m)^(\\d),", "Kim $1,$1,"));
    arcade.typing(":cards 3").run(words("--card-file own.csv --cards 2-2 --claims"));
    Files.delete(folder.resolve("own.csv"));

    arcade.onTerminal().typing(":next", "p", "", ":cards 1", TOP_ROW, ":check 1");
    assertThat(String.join("\n", arcade.run("resume").screens()))
        .containsSubsequence("Game 2", "Kim 2", "Kim 3", "Kim 1 Bingo!");
  }

  @Test
  void theNextGameKeepsItsItemsWhenTheListHasChangedOrGone() throws IOException {
    arcade
        .file("list", "a\nb\nc\nd\ne\nf\ng\nh\ni\nj")
        .typing(":next")
        .run(words("--items list --size 3 --claims"));
    arcade.file("list", "changed");
    assertThat(arcade.onTerminal().typing("p", "", ":next").run("resume").lastScreen())
        .contains("Game 2. Called: 0 of 10");
    Files.delete(folder.resolve("list"));
    assertThat(arcade.typing("p", "").run("resume").lastScreen())
        .contains("Game 3. Called: 0 of 10");
  }

  @Test
  void freshCardsAreOtherCardsInTheNextGame() {
    List<String> screens =
        arcade
            .onTerminal()
            .typing(":next", "p", "")
            .run(words("--fresh-cards --cards 9 --claims"))
            .screens();
    assertThat(
            Pattern.compile("#\\w{6}")
                .matcher(screens.toString())
                .results()
                .map(MatchResult::group)
                .distinct())
        .hasSize(2);
  }

  @Test
  void theScreenSaysHowToCheckAShoutAndABareNumberDoesIt() {
    List<String> screens =
        arcade.onTerminal().typing("7 8").run(words(HALL + " --caller draw")).screens();
    assertThat(screens.get(0)).contains("A shout? Type the card's number");
    assertThat(Iterables.getLast(screens))
        .contains("Card 7 is not complete", "Card 8 is not complete");
    assertThat(arcade.run(words(HALL)).lastScreen()).contains("A shout? Type :check");
  }

  @Test
  void whereTheHostCallsANumberIsACardOnlyIfItIsNoBall() {
    assertThat(arcade.typing("7", "80", "99").run(words("--balls 75 --cards 90 --claims")).output())
        .containsSubsequence("Last five: B7", "Card 80 is not complete", "between 1 to 75");
    assertThat(arcade.typing("7", "owl").run(words("--items animals --cards 9 --claims")).output())
        .containsSubsequence("Card 7 is not complete", "Call 1: owl");
  }

  @Test
  void checkedCardsShowLongItemsWholeAndEachCanBeScrolledTo() {
    arcade.file(
        "list",
        IntStream.range(10, 34).mapToObj(n -> "conservation of thing" + n).collect(joining("\n")));
    List<Object> keys = new ArrayList<>(List.of(":check 1 2 3\n"));
    keys.addAll(Collections.nCopies(70, "\033[B"));
    String seen =
        String.join(
            "\n",
            arcade
                .onTerminal()
                .pressing(keys.toArray())
                .run(words("--items list --cards 3 --claims"))
                .screens());

    assertThat(seen)
        .contains("Up and Down scroll")
        .containsPattern("(?m)^ +Card 3$")
        .doesNotContain("…", "too small");
    assertThat(arcade.inAPipe().typing(":card 1").run(words("--items list")).output())
        .contains("thing10", "thing33")
        .doesNotContain("…");
  }

  @Test
  void aClickerDrawsTheNextBallOverACheckThatScrolls() {
    arcade.onTerminal().pressing("1 2 3 4 5 6 7 8 9\n", "\033[6~");
    assertThat(arcade.run(words(HALL + " --caller draw --no-motion")).lastScreen())
        .contains("Called: 1 of 75");
  }

  private static String[] words(String flags) {
    return flags.split(" ", -1);
  }
}
