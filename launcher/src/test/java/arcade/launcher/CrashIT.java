package arcade.launcher;

import static arcade.launcher.Processes.ARCADE;
import static arcade.launcher.Processes.exchange;
import static arcade.launcher.Processes.jar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that die, or compete for one game. */
final class CrashIT {
  private static final String PROMPT = "(0 to exit): ";
  private static final List<String> CALLER = jar(ARCADE, "bingo", "--preset", "caller");
  private static final List<String> RESUME = jar(ARCADE, "resume");

  @Test
  void noAcknowledgedMoveIsLostToAKill(@TempDir Path folder) throws IOException {
    Processes processes = new Processes(folder);
    Random random = new Random(5);
    int acknowledged = 0;
    for (int life = 0; life < 6; life++) {
      Process process = processes.start(life == 0 ? CALLER : RESUME);
      exchange(process, "", PROMPT);
      exchange(process, "\n", PROMPT);
      // Eight more calls are typed ahead, so that the kill lands among their saves.
      exchange(process, "\n".repeat(9), PROMPT);
      acknowledged += 2;
      LockSupport.parkNanos(random.nextInt(20_000_000));
      process.toHandle().destroyForcibly();
      String unread = new String(process.getInputStream().readAllBytes(), UTF_8);
      acknowledged += (int) unread.lines().filter(line -> line.startsWith("Call ")).count();
      process.onExit().join();

      Run replay = new TestArcade(Main.host(), folder).run("replay");
      int saved = (int) replay.output().lines().filter(line -> line.startsWith("Call ")).count();
      assertThat(replay.err()).isEmpty();
      assertThat(saved).isBetween(acknowledged, acknowledged + 1);
      acknowledged = saved;
    }
  }

  /** One evening is played whole, and another is killed after each of the same lines. */
  @Test
  void aProgrammeThatIsKilledAtEveryPointHasTheSameResults(
      @TempDir Path whole, @TempDir Path killed) throws IOException {
    String programme =
        """
      items = animals, size = 3, cards = 200
      games = [{ title = One, prize = [Jam] }, { interval = 5 }, { title = Two }, { title = Three }]
      """;
    List<String> start =
        jar(ARCADE, "bingo", "--programme", "fair.conf", "--caller", "draw", "--seed", "7");
    Files.writeString(whole.resolve("fair.conf"), programme);
    Files.writeString(killed.resolve("fair.conf"), programme);
    String played = new Processes(whole).run("\n".repeat(200), start).output();
    List<String> prompts =
        Pattern.compile("(?m)^Enter [^:]*: ")
            .matcher(played)
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(prompts).contains("Enter goes on: ", "Enter ends the interval (0 to exit): ");

    Processes processes = new Processes(killed);
    for (int line = 0; line < prompts.size() - 1; line++) {
      Process process = processes.start(line == 0 ? start : RESUME);
      exchange(process, "", prompts.get(line));
      exchange(process, "\n", prompts.get(line + 1));
      process.toHandle().destroyForcibly();
      process.onExit().join();
      Files.deleteIfExists(killed.resolve("fair.conf"));
    }

    List<String> recap = jar(ARCADE, "bingo", "recap", "--format", "csv");
    assertThat(processes.run("", recap).output())
        .contains(",Three,")
        .isEqualTo(new Processes(whole).run("", recap).output());
  }

  @Test
  void oneGameIsNotPlayedTwiceAtATimeButAnotherCanBe(@TempDir Path folder) throws IOException {
    Processes processes = new Processes(folder);
    Process first = processes.start(CALLER);
    exchange(first, "\n", "Call 1: ");
    assertThat(processes.run("", RESUME).fault()).contains("being played in another arcade");
    assertThat(processes.run("24 2 8 1 25\n", jar(ARCADE, "bingo")).err()).isEmpty();
    Processes.finish(first, "\n").output();
    assertThat(processes.run("\n", RESUME).output()).contains("Call 3: ");
  }
}
