package arcade.bingo.internal.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.bingo.BingoPlugin;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How stages and games are won. */
final class WinningTest {
  private static final String TOP_OF_CARD_1 = "24 2 8 1 25";
  private static final String TOP_OF_BOTH = "2 8 1 25 21 17 15 6 24";
  private static final String ALL =
      IntStream.rangeClosed(1, 25).mapToObj(Integer::toString).collect(joining(" "));
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new BingoPlugin(), folder);
  }

  @Test
  void everyWinnerIsAnnouncedAndTheRestOfTheLineIsSkipped() {
    assertThat(arcade.typing(TOP_OF_BOTH + " 3").run().output())
        .endsWith("\nPlayer1 Bingo!\nPlayer2 Bingo!\n");
  }

  @Test
  void oneCallCanDecideSeveralStages() {
    assertThat(arcade.typing("10 9 " + TOP_OF_CARD_1).run("--pattern", "line,corners").output())
        .endsWith("Player1 Bingo!\nNext pattern: corners.\nPlayer1 Bingo!\n");
  }

  @Test
  void withClaimsPlayGoesOnUntilACardIsChecked() {
    String output =
        arcade.typing(TOP_OF_CARD_1, "21 17 15", ":check 1, 2").run("--claims").output();
    assertThat(output)
        .containsOnlyOnce("Bingo!")
        .contains(
            """
        Player1 was complete at call 5 (25), with 24 2 8 1 25.
        Player2 is not complete: it is missing 6.
        Player1 Bingo!
        """);
  }

  @Test
  void aFalseClaimNamesTheDeckAndChangesNothing() {
    assertThat(
            arcade
                .typing("7 18 47", ":check 1")
                .run("--preset", "night", "--deck", "winter", "--cards", "20", "--caller", "host")
                .output())
        .endsWith("Card 1 is not complete: it is missing O67.\nGame Host call (0 to exit): ")
        .contains("Deck winter. Pattern: line.");
  }

  @Test
  void whenTheBallsRunOutTheHostStillEndsEachStage() {
    assertThat(arcade.typing(ALL, ":next", "2").run("--claims", "--pattern", "x").output())
        .containsSubsequence(
            "All 25 balls have been called.", "The stage for x ends unclaimed.", "Player2 Bingo!")
        .doesNotContain("Player1 Bingo!", "is shared");
  }

  @Test
  void inAnOlderDealOnlyTheLastBallsWinnersNeedNoShout() throws IOException {
    arcade.typing(ALL).run("--claims", "--pattern", "line,blackout");
    Path saved = arcade.savedFiles().get(0);
    Files.writeString(
        saved, Files.readString(saved).replaceAll(",\\s*\"waitsAtLastBall\": true", ""));

    assertThat(arcade.run("replay").output())
        .endsWith(
            """
        All 25 balls have been called.
        The stage for line ends unclaimed.
        Next pattern: blackout.
        Player1 Bingo!
        Player2 Bingo!
        """);
  }

  @Test
  void aCallerAloneEndsEachStage() {
    assertThat(
            arcade
                .typing("1", ":check 1", ":next", "2", ":next")
                .run("--cards", "0", "--pattern", "line,x")
                .output())
        .containsSubsequence("No cards are in play.", "line is over.", "Pattern: x (stage 2 of 2)")
        .contains("The stage for x is over.\n");
    assertThat(arcade.run("games").output()).contains("ended at call 2");
  }

  @Test
  void aMisCallThatWonCanBeTakenBack() {
    arcade.typing(TOP_OF_CARD_1).run();
    assertThat(arcade.typing("21 17 15 6").run("resume", arcade.savedId(), "--undo").output())
        .endsWith("\n\nPlayer2 Bingo!\n");
  }

  @Test
  void statisticsCountASharedWinAsADrawAndOnlyNamedCards() {
    arcade.typing(TOP_OF_CARD_1).run("--players", "Ann,Bob");
    arcade.typing(TOP_OF_BOTH).run("--players", "Ann,Bob");
    arcade.typing(ALL).run("--cards", "1", "--players", "Cy");
    arcade.typing(ALL).run("--cards", "5", "--pattern", "blackout");
    assertThat(arcade.run("stats").output().replaceAll(" +", " "))
        .contains(
            "Ann 2 1 1 0 1\n",
            "Bob 2 0 1 0 0\n",
            "Cy 1 0 0 0 0\n",
            "Ann: Bingos by pattern\n line 2 ")
        .doesNotContain("Card");
    assertThat(arcade.run("games").output()).contains("Ann won", "Ann, Bob won", "5 cards won");
  }

  @Test
  void onATerminalMoreThanThreeWinnersShareALine() {
    arcade.onTerminal();
    assertThat(arcade.typing(ALL).run("--cards", "3", "--pattern", "blackout").lastScreen())
        .containsPattern("Card 1 Bingo!\n +Card 2 Bingo!\n +Card 3 Bingo!\n");
    assertThat(arcade.typing(ALL).run("--cards", "4", "--pattern", "blackout").lastScreen())
        .containsPattern("Card 1 Bingo! +Card 2 Bingo! +Card 3 Bingo! +Card 4 Bingo!\n");
    assertThat(arcade.run("games").output()).contains("Card 1, Card 2, Card 3, Card 4 won");
  }

  @Test
  void aCardCheckedBeforeTheNextCallSharesAnEarlierStage() {
    arcade.typing(TOP_OF_BOTH, ":check 1", ":check 2", ":winners");
    assertThat(arcade.run("--claims", "--pattern", "line,blackout").output())
        .containsSubsequence(
            "Player1 Bingo!", "Player2 Bingo!", "line, at call 9: Player1, Player2")
        .doesNotContain("not complete");
    assertThat(arcade.run("replay").output()).contains("): :check 2\n", "Player2 Bingo!");
  }

  @Test
  void butNotAfterIt() {
    arcade.typing(TOP_OF_BOTH, ":check 1", "3", ":check 2");
    assertThat(arcade.run("--claims", "--pattern", "line,blackout").output())
        .contains("Player2 is not complete");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Top Table", "top  table, Bar", "2 TOP TABLE"})
  void aCardIsCheckedByANameWithASpace(String cards) {
    assertThat(
            arcade
                .typing(TOP_OF_CARD_1, ":check " + cards)
                .run("--claims", "--players", "Top Table,Bar")
                .output())
        .contains("Top Table Bingo!\n");
  }
}
