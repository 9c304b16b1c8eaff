package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs packaged programs, with their home, data and working folder in one folder. */
record Processes(Path folder) {
  static final String ARCADE = "launcher/target/arcade.jar";

  /** The command that runs one of the project's jars. */
  static List<String> jar(String jar, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-Xmx64m", "-XX:TieredStopAtLevel=1", "-jar", Project.file(jar).toString()));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Starts a command in the C locale, with no cache that could be written to. */
  Process start(List<String> command) throws IOException {
    return builder(command).start();
  }

  /** What {@link #start} starts. */
  ProcessBuilder builder(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder
        .environment()
        .putAll(
            Map.of(
                "HOME",
                folder.toString(),
                "ARCADE_DATA",
                "data",
                "XDG_CACHE_HOME",
                "/dev/null",
                "JAVA_HOME",
                System.getProperty("java.home"),
                "LC_ALL",
                "C"));
    return builder;
  }

  /** Runs a command on this input. */
  Run run(String typed, List<String> command) throws IOException {
    return finish(start(command), typed);
  }

  /** Types the last of the input, and waits for the end. */
  static Run finish(Process process, String typed) throws IOException {
    try (OutputStream in = process.getOutputStream()) {
      in.write(typed.getBytes(UTF_8));
    }
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.onExit().join().exitValue(), out, err);
  }

  /** Types some input, and reads the output up to a text. */
  static void exchange(Process process, String typed, String awaited) throws IOException {
    process.getOutputStream().write(typed.getBytes(UTF_8));
    process.getOutputStream().flush();
    StringBuilder output = new StringBuilder();
    while (output.indexOf(awaited) < 0) {
      int next = process.getInputStream().read();
      assertThat(next).as("the next byte after %s", output).isNotNegative();
      output.append((char) next);
    }
  }
}
