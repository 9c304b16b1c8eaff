package arcade.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.dice.Dice;
import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Time, on a clock that the test moves: allowances, reveals and a computer's turn. */
final class ClockTest {
  private static final String CTRL_D = "\4";

  private static final String READY = " ";

  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade = TestArcade.alone(new Dice(), folder).onTerminal();
  }

  @Test
  void theCountdownShowsAndItsEndIsASavedMove() {
    Run run = arcade.pressing(READY, seconds(1), "12", seconds(6), CTRL_D).run("--clock", "3");

    assertThat(String.join("\n", run.screens()))
        .containsSubsequence("3 s", "2 s", "1 s", "Ann said late.");
    assertThat(run.lastScreen()).endsWith("Ann guesses:");
    assertThat(replay()).contains("Ann guesses: late\n");
  }

  @Test
  void itWaitsUntilThePlayerIsReady() {
    Run run = arcade.pressing(seconds(60), CTRL_D).run("--clock", "3");

    assertThat(run.lastScreen()).contains("starts the clock", "3 s").doesNotContain("Your die");
    assertThat(arcade.savedFiles()).isEmpty();
  }

  @Test
  void aResumedGameHasOnlyTheTimeThatWasLeftWhenItWasLeft() {
    arcade
        .pressing(READY, seconds(6), "3\n", Duration.ofMillis(2400 + 5000), CTRL_D)
        .run("--clock", "20", "--one-clock");
    assertThat(arcade.pressing(seconds(9), CTRL_D).run("resume").lastScreen()).contains(" 9 s");
  }

  @Test
  void aRefusalDoesNotRestartIt() {
    Run run = arcade.pressing(READY, seconds(6), "x\n", seconds(1), CTRL_D).run("--clock", "10");

    assertThat(run.lastScreen()).contains("Not x.", " 4 s");
  }

  @ParameterizedTest
  @CsvSource({"--no-one-clock, 20 s", "--one-clock, 14 s"})
  void oneAllowanceCanSpanMovesAndStandsStillInRevealsAndComputersTurns(String flag, String left) {
    Run run =
        arcade
            .pressing(READY, seconds(6), "3\n", Duration.ofMillis(2400), CTRL_D)
            .run("--clock", "20", flag);

    assertThat(run.lastScreen()).contains("Moves: 2", left);
  }

  @Test
  void aPauseStopsItAndHidesThePosition() {
    Run run =
        arcade
            .pressing(READY, seconds(2), " ", seconds(60), " ", Duration.ofMillis(1), CTRL_D)
            .run("--clock", "5");

    assertThat(run.screens())
        .anyMatch(screen -> screen.contains("starts the clock") && !screen.contains("Your die"));
    assertThat(run.lastScreen()).contains("Moves: 0", " 3 s");
  }

  @Test
  void helpStopsIt() {
    Run run = arcade.pressing(":help\n", seconds(60), CTRL_D).run("--clock", "5");
    assertThat(run.lastScreen()).contains("Guess the other die", "5 s");
    assertThat(arcade.savedFiles()).isEmpty();
  }

  /** The same silence runs a clock out on the live screen. */
  @ParameterizedTest
  @CsvSource({"--no-plain, true", "--plain, false"})
  void plainOutputHasNoClock(String look, boolean isLate) {
    arcade.pressing(READY, seconds(30), "\n3\n").run("--clock", "1", look);
    assertThat(replay().contains("Ann guesses: late")).isEqualTo(isLate);
    assertThat(replay().contains("Ann guesses: 3")).isNotEqualTo(isLate);
  }

  @Test
  void aRevealIsShownUnlessMotionIsOff() {
    assertThat(arcade.typing("6").run().screens())
        .filteredOn(screen -> screen.contains("rattle"))
        .hasSize(2);
    assertThat(arcade.typing("6").run("--no-motion").output()).doesNotContain("rattle");
  }

  @Test
  void aKeySkipsARevealAndIsNotLost() {
    Run run = arcade.pressing("6\n", Duration.ofMillis(100), "q").run();

    assertThat(run.screens()).filteredOn(screen -> screen.contains("rattle")).hasSize(1);
    assertThat(run.lastScreen()).endsWith("Choose: q");
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 1000, 1900})
  void whatIsTypedAsTheComputerPlaysIsNotSpent(int milliseconds) {
    arcade.pressing("3\n", Duration.ofMillis(milliseconds), "4\n").run();

    assertThat(replay()).contains("cpu guesses: 2").doesNotContain("Ann guesses: 4");
  }

  @Test
  void aPastedScriptPlaysThroughTheComputersTurns() {
    arcade.pressing("3\r\n4\r\n6\r\n").run();

    assertThat(replay()).containsSubsequence("Ann guesses: 3", "Ann guesses: 4", "Ann guesses: 6");
  }

  private String replay() {
    return arcade.run("replay", "--plain").output();
  }

  private static Duration seconds(int count) {
    return Duration.ofSeconds(count);
  }
}
