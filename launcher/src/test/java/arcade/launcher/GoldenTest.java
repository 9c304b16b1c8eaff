package arcade.launcher;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

  /** Long enough for any reveal to end before the next line. */
  private static final Duration THOUGHT = Duration.ofSeconds(7);

  @TempDir Path folder;

  static List<String> scripts() throws IOException {
    return Goldens.scripts("");
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aPipeGetsTheGoldenOutput(String name) throws IOException {
    List<String> script = Files.readAllLines(Goldens.file(name + ".in"));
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
    Goldens.compare(
        name + ".out",
        all.toString().replace(arcade.savedId(), "-------").replace(folder + File.separator, ""));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aTerminalShowsTheGoldenScreens(String name) throws IOException {
    List<String> script = Files.readAllLines(Goldens.file(name + ".in"));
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
    Display display = new Display();
    StringBuilder screens = new StringBuilder();
    List<String> parts = Splitter.on(Run.SNAPSHOT).splitToList(run.output());
    for (String part : parts.subList(0, parts.size() - 1)) {
      display.receive(part);
      screens.append(display.picture());
    }
    Goldens.compare(name + ".screens", screens + "Screens in all: " + run.screens().size() + "\n");
  }
}
