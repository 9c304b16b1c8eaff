package arcade.launcher;

import static arcade.launcher.Processes.ARCADE;
import static arcade.launcher.Processes.jar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jars and the zip, as processes. */
final class PackagesIT {
  @TempDir Path folder;
  private Processes processes;

  @BeforeEach
  void prepare() {
    processes = new Processes(folder);
  }

  @ParameterizedTest
  @CsvSource({"lingo, bingo, Guess 1 of 5", "bingo, lingo, Game Host call"})
  void aGamesJarPlaysLikeTheArcadeAndHoldsNothingElse(String game, String other, String prompt)
      throws IOException {
    String alone = game + "/target/" + game + ".jar";
    Run run = processes.run("about\n7\n", jar(alone, "--seed", "1"));
    assertThat(run).isEqualTo(processes.run("about\n7\n", jar(ARCADE, game, "--seed", "1")));
    assertThat(run.output()).contains(prompt);
    assertThat(run.err()).isEmpty();
    try (ZipFile zip = new ZipFile(Project.file(alone).toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("META-INF/licenses/LICENSE")
          .noneMatch(
              name -> name.startsWith("arcade/" + other) || name.startsWith("arcade/launcher"));
    }
  }

  @Test
  void pipedTextIsUtf8WhateverTheLocale() throws IOException {
    Files.writeString(folder.resolve("list"), "élève\n");
    assertThat(
            processes
                .run(
                    "ÉLÈVE\n",
                    jar(ARCADE, "lingo", "--dictionary=list", "--players=Ann", "--words=1"))
                .output())
        .contains("[É] [L] [È] [V] [E]");
  }

  @Test
  void aPipeLoadsNoTerminalOfJLines() throws IOException {
    List<String> command = jar(ARCADE);
    command.add(1, "-verbose:class");

    assertThat(processes.run("lingo\nさくら\nabout\n", command).output())
        .contains("java.util.Scanner")
        .doesNotContain(" org.jline.terminal.impl", " org.jline.nativ");
  }

  @Test
  void aFaultGivesStatusTwo() throws IOException {
    assertThat(processes.run("", jar(ARCADE, "lingo", "--wrods", "3")).fault()).contains("--words");
  }

  @Test
  void aLineLargerThanTheHeapIsRefusedAndPlayGoesOn() throws IOException {
    Process process = processes.start(jar(ARCADE, "bingo"));
    byte[] megabyte = "7".repeat(1 << 20).getBytes(UTF_8);
    for (int written = 0; written < 100; written++) {
      process.getOutputStream().write(megabyte);
    }
    assertThat(Processes.finish(process, "\n24 2 8 1 25\n").output()).endsWith("Player1 Bingo!\n");
  }

  @Test
  void aClosedPipeEndsTheProgramQuietly() throws IOException {
    Process process = processes.start(jar(ARCADE, "bingo", "cards", "--cards", "10000"));
    process.getInputStream().close();
    assertThat(process.getErrorStream().readAllBytes()).isEmpty();
    assertThat(process.onExit().join().exitValue()).isZero();
  }
}
