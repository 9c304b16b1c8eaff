package arcade.launcher;

import static arcade.launcher.Processes.ARCADE;
import static arcade.launcher.Processes.jar;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stranger's jar in the packaged launcher. */
final class PluginsIT {
  private static final Path EXAMPLE = Project.file("docs/example-game/target/tic-tac-toe.jar");
  @TempDir Path folder;
  private Path plugins;

  @BeforeEach
  void prepare() throws IOException {
    plugins = Files.createDirectories(folder.resolve("data/plugins"));
  }

  @Test
  void theExampleGetsEverythingThatTheHostOffers() throws IOException {
    Files.copy(EXAMPLE, plugins.resolve("example.jar"));
    assertThat(arcade("tic-tac-toe\n1\n4\n9\n:undo\n2\n:quit\n").output())
        .containsSubsequence("4  Tic-tac-toe", "X takes cell", " X | X | 3");
    assertThat(arcade("5\n3\n", "resume").output()).contains("X wins!");
    assertThat(arcade("", "replay").output())
        .contains("X takes cell: 2\n")
        .doesNotContain("cell: 9");
    assertThat(arcade("", "stats").output()).containsPattern("tic-tac-toe +X +1 +1 ");
    assertThat(arcade("", "tic-tac-toe", "--help").output()).contains("--computer");
    assertThat(arcade("5\n", "tic-tac-toe", "--preset", "alone").output())
        .containsPattern("O takes cell: \\d");
  }

  @Test
  void theWorkingFolderIsLoadedOnlyWhenAskedFor() throws IOException {
    Files.copy(EXAMPLE, Files.createDirectories(folder.resolve("plugins")).resolve("example.jar"));
    assertThat(arcade("").output()).doesNotContain("Tic-tac-toe");
    assertThat(arcade("", "--plugins", "plugins").output()).contains("Tic-tac-toe");
  }

  @Test
  void aBrokenOrClashingJarIsNamedAndTheRestWorks() throws IOException {
    Files.copy(EXAMPLE, plugins.resolve("a.jar"));
    Files.copy(EXAMPLE, plugins.resolve("clash.jar"));
    Files.writeString(plugins.resolve("download.jar"), "<html>");
    copyWithout("example/TicTacToe.class", "hollow.jar");
    Run run = arcade("tic-tac-toe\n");
    assertThat(run.output()).contains("X takes cell: ");
    assertThat(run.err())
        .hasLineCount(3)
        .contains("clash.jar", "already taken", "download.jar", "hollow.jar");
  }

  @Test
  void aPluginThatThrowsIsNamedAndTheMenuGoesOn() throws IOException {
    copyWithout("example/Position.class", "partial.jar");
    Run run = arcade("tic-tac-toe\nbingo\n");
    assertThat(run.output()).contains("Game Host call");
    assertThat(run.err())
        .hasLineCount(1)
        .contains("tic-tac-toe", "partial.jar", "example.Position");
  }

  @Test
  void aPluginWhoseSettingHasTheNameOfAHostFlagIsLeftOut() throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(Files.copy(EXAMPLE, plugins.resolve("red.jar")))) {
      Files.writeString(jar.getPath("reference.conf"), "tic-tac-toe.color = red");
    }
    assertThat(arcade("").err()).contains("red.jar is left out", "tic-tac-toe.color", "--color");
  }

  private void copyWithout(String entry, String name) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Files.copy(EXAMPLE, plugins.resolve(name)))) {
      Files.delete(jar.getPath(entry));
    }
  }

  private Run arcade(String typed, String... arguments) throws IOException {
    return new Processes(folder).run(typed, jar(ARCADE, arguments));
  }
}
