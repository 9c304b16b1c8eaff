package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.hash.Hashing;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each script in {@code golden/}, and compares what a pipe and an 80x24 terminal get with the
 * files beside it. {@code scripts/remake-goldens} writes those anew.
 *
 * <p>A script's first line is the arguments. Each further line is typed, apart from {@code
 * #screen}, which keeps the screen, and {@code #wait}, which lets a minute pass.
 */
final class GoldenTest {
  private static final Path GOLDEN = Project.file("launcher/src/test/golden");

  /** Long enough for any reveal to end before the next line. */
  private static final Duration THOUGHT = Duration.ofSeconds(7);

  @TempDir Path folder;

  static List<String> scripts() throws IOException {
    try (Stream<Path> files = Files.list(GOLDEN)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".in"))
          .map(name -> name.replace(".in", ""))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aPipeGetsTheGoldenOutput(String name) throws IOException {
    List<String> script = Files.readAllLines(GOLDEN.resolve(name + ".in"));
    TestArcade arcade = SampleFiles.arcade(folder);
    arcade.typing(
        script.stream().skip(1).filter(line -> !line.startsWith("#")).toArray(String[]::new));
    StringBuilder all = new StringBuilder();
    for (String command :
        List.of(
            script.get(0),
            name.startsWith("lingo") ? "lingo review" : "bingo recap",
            "games",
            "stats")) {
      Run run = arcade.run(command.split(" ", -1));
      all.append("$ arcade ").append(command).append('\n').append(run.output()).append(run.err());
    }
    compare(
        name + ".out",
        all.toString().replace(arcade.savedId(), "-------").replace(folder + File.separator, ""));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aTerminalShowsTheGoldenScreens(String name) throws IOException {
    List<String> script = Files.readAllLines(GOLDEN.resolve(name + ".in"));
    List<Object> steps = new ArrayList<>(List.of(THOUGHT));
    for (String line : script.subList(1, script.size())) {
      steps.addAll(
          switch (line) {
            case "#screen" -> List.of(Run.SNAPSHOT);
            case "#wait" -> List.of("\f", Duration.ofMinutes(1));
            default -> List.of(line + "\n", THOUGHT);
          });
    }
    steps.add("\4");
    Run run =
        SampleFiles.arcade(folder)
            .onTerminal()
            .pressing(steps.toArray())
            .run(script.get(0).split(" ", -1));
    String rule = "\n" + "~".repeat(80) + "\n";
    compare(
        name + ".screens",
        String.join(rule, run.snapshots())
            + rule
            + "All %s screens, with their colours: %s\n"
                .formatted(
                    run.screens().size(),
                    Hashing.murmur3_32_fixed().hashString(run.painted(), UTF_8)));
  }

  private static void compare(String file, String actual) throws IOException {
    if (Boolean.getBoolean("remake")) {
      Files.writeString(GOLDEN.resolve(file), actual);
    }
    assertThat(GOLDEN.resolve(file))
        .as("if the change is meant, run scripts/remake-goldens")
        .content(UTF_8)
        .isEqualTo(actual);
  }
}
