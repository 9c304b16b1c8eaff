package arcade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.Run;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The unpacked zip, under a path with a space, and what only a shell can set up. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class StartScriptIT {
  private static final String ARCADE = "sh 'my games/bin/arcade' ";

  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void unpack() throws IOException {
    home = Files.createDirectories(folder.resolve("my games"));
    try (FileSystem zip = FileSystems.newFileSystem(Project.file("launcher/target/arcade.zip"));
        Stream<Path> entries = Files.walk(zip.getPath(""))) {
      for (Path entry : entries.skip(1).toList()) {
        Files.copy(entry, home.resolve(entry.toString()));
      }
    }
  }

  @Test
  void itPlaysThroughALinkAndFindsItsConfig() throws IOException {
    Files.writeString(
        home.resolve("conf/application.conf"), "lingo.players = Zoe", StandardOpenOption.APPEND);
    Files.createSymbolicLink(folder.resolve("play"), Path.of("my games/bin/arcade"));

    Run run = shell("echo lingo | sh play");

    assertThat(run.output()).contains("Zoe's Board:");
    assertThat(run.err()).isEmpty();
    assertThat(home.resolve("bin/arcade.cmd"))
        .content(UTF_8)
        .contains("%*")
        .doesNotContain("call ");
  }

  @Test
  void everyLinkInItsManualLeadsToAFile() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        assertThat(Pattern.compile("]\\(([^)#:]+)[#)]").matcher(Files.readString(page)).results())
            .allSatisfy(link -> assertThat(page.resolveSibling(link.group(1))).exists());
      }
    }
  }

  @Test
  void aDeckKeepsItsCardsInALocaleThatIsNotInstalled() throws IOException {
    String cards = ARCADE + "bingo cards --format csv --deck $(printf 'f\\303\\252te')";

    assertThat(shell("LC_ALL=xx_XX.UTF-8 " + cards).output())
        .isEqualTo(
            new TestArcade(Main.host(), folder)
                .run("bingo", "cards", "--format=csv", "--deck=fête")
                .output());
  }

  @Test
  void aFileThatCannotBeWrittenWholeIsAFaultAndTheOldOneStays() throws IOException {
    Files.writeString(folder.resolve("c.html"), "old");
    String cards = "ulimit -f 4; " + ARCADE + "bingo cards --cards 600 ";

    assertThat(shell(cards + "--format csv > c.csv").fault()).contains("Can't write the output");
    assertThat(shell(cards + "--out c.html --force").fault()).contains("Can't write c.html");
    assertThat(folder.resolve("c.html")).hasContent("old");
  }

  @Test
  void aListCanComeThroughAPipe() throws IOException {
    assertThat(shell("echo mango | " + ARCADE + "lingo words --dictionary /dev/stdin").output())
        .isEqualTo("mango\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bingo!", "10:30"})
  void aFolderThatJavaCannotReadFromIsToBeRenamed(String name) throws IOException {
    Files.move(home, folder.resolve(name));

    assertThat(shell("sh '" + name + "/bin/arcade' --version").fault())
        .contains("Rename that folder.")
        .hasLineCount(1);
  }

  @Test
  void theArchiveIsMadeOnceAndUsedAndMadeAnewIfJavaRefusesIt() throws IOException {
    Files.setLastModifiedTime(
        home.resolve("lib/arcade.jar"), FileTime.from(Instant.parse("2099-01-01T00:00:00Z")));
    String start =
        "XDG_CACHE_HOME=relative JAVA_OPTS=-Xlog:class+load:file=loaded::filecount=0 "
            + ARCADE
            + "--version";
    String archive = ".cache/arcade/*.jsa";

    String await =
        "; for i in $(seq 200); do ls " + archive + " && break; sleep 0.2; done; sleep 0.5";
    shell(start + await);
    assertThat(shell(start + "; grep 'launcher.Main ' loaded; ls .cache/arcade").output())
        .contains("shared objects file")
        .doesNotContain(".work");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("my games", ".cache", "loaded");

    String spoil =
        "a=$(ls "
            + archive
            + "); rm -f $a; yes | head -c 99999 > $a; touch -r 'my games/lib/arcade.jar' $a; ";
    shell(spoil + start + await);
    assertThat(shell(start + "; grep 'launcher.Main ' loaded").output())
        .contains("shared objects file");
  }

  @Test
  void anArchiveThatJavaWillNotTakeIsNotTriedAgain() throws IOException {
    String start = "XDG_CACHE_HOME=relative JAVA_OPTS=-Xshare:off " + ARCADE + "--version; ";
    String work = ".cache/arcade/*.work";

    shell(
        start
            + "for i in $(seq 200); do ls "
            + work
            + "/archive && break; sleep 0.2; done; sleep 3");

    assertThat(
            shell("rm " + work + "/classes; " + start + "sleep 1; ls .cache/arcade " + work)
                .output())
        .contains("rehearsed")
        .doesNotContain("classes", ".jsa\n");
  }

  private Run shell(String script) throws IOException {
    return new Processes(folder).run("", List.of("sh", "-c", script));
  }
}
