package arcade.bingo.internal.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.bingo.BingoPlugin;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The simulated odds, against values that were worked out exactly. */
final class OddsToolTest {
  private TestArcade arcade;

  @BeforeEach
  void install(@TempDir Path folder) {
    arcade =
        TestArcade.alone(new BingoPlugin(), folder)
            .config("bingo { seed = 1, commands.odds.games = 100000 }");
  }

  @Test
  void theClassicCardsAgreeWithTheExactOdds() {
    String report = arcade.run("odds").output();
    assertThat(figure(report, "Mean calls: ")).isCloseTo(13.491, within(0.03));
    assertThat(figure(report, "Shared win: ")).isCloseTo(11.968, within(0.4));
    assertThat(figure(report, "Player1 wins alone ")).isCloseTo(43.819, within(0.5));
    assertThat(figure(report, "Player2 wins alone ")).isCloseTo(44.213, within(0.5));
  }

  /** The last of k given balls among n comes at call k(n + 1) / (k + 1) on average. */
  @ParameterizedTest
  @CsvSource({"line, 41.3686", "corners, 60.8", "blackout, 72.96"})
  void oneCardWithAFreeCentreAgreesToo(String pattern, double mean) {
    assertThat(
            figure(
                arcade.run("odds", "--balls", "75", "--cards", "1", "--pattern", pattern).output(),
                "Mean calls: "))
        .isCloseTo(mean, within(0.12));
  }

  @Test
  void oneTicketAgreesAtEachStage() {
    List<String> stages =
        Splitter.on("Pattern: ")
            .splitToList(arcade.run("odds", "--balls", "90", "--cards", "1").output());
    assertThat(stages).hasSize(4);
    assertThat(figure(stages.get(1), "Mean calls: ")).isCloseTo(64.6307, within(0.12));
    assertThat(figure(stages.get(2), "Mean calls: ")).isCloseTo(77.5568, within(0.09));
    assertThat(figure(stages.get(3), "Mean calls: ")).isCloseTo(85.3125, within(0.06));
  }

  @Test
  void aHallOfCardsSharesOneOrderOfCalls() {
    String report = arcade.run("odds", "--balls", "75", "--cards", "100").output();
    assertThat(figure(report, "Mean calls: ")).isCloseTo(16.16, within(0.15));
    assertThat(figure(report, "Shared win: ")).isCloseTo(16.1, within(1.0));
  }

  @Test
  void theFiguresDoNotDependOnTheNumberOfCores() throws Exception {
    List<String> reports = new ArrayList<>();
    for (int cores : List.of(1, 5)) {
      ForkJoinPool pool = new ForkJoinPool(cores);
      reports.add(pool.submit(() -> arcade.run("odds", "--pattern", "line,x").output()).get());
      pool.shutdown();
    }
    assertThat(reports.get(0)).contains("Pattern: line", "Pattern: x").isEqualTo(reports.get(1));
  }

  @Test
  void whatNeverHappenedIsNotCalledImpossible() {
    assertThat(arcade.run("odds", "--games", "1").output())
        .contains("<99.00%")
        .doesNotContainPattern("[ <]0(\\.0+)?%");
  }

  private static double figure(String report, String label) {
    return Double.parseDouble(report.replaceAll("(?s).*" + label + "([\\d.]+).*", "$1"));
  }
}
