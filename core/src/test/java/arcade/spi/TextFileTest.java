package arcade.spi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.race.RacePlugin;
import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits on files that users supply. */
final class TextFileTest {
  @TempDir Path folder;

  @Test
  void aByteOrderMarkIsNoPartOfTheText() {
    assertThat(RacePlugin.arcade(folder).file("m", "\uFEFFGo!").run("--motto", "m").output())
        .startsWith("Go!\n");
  }

  @Test
  void anotherEncodingMustBeNamed() {
    TestArcade arcade = RacePlugin.arcade(folder).file("m", "Olé!".getBytes(ISO_8859_1));
    assertThat(arcade.run("--motto", "m").fault()).contains("m isn't UTF-8", "--encoding");
    assertThat(arcade.run("--motto", "m", "--encoding", "windows-1252").output())
        .startsWith("Olé!");
    assertThat(arcade.run("--motto", "m", "--encoding", "runes").fault())
        .contains("--encoding", "runes");
  }

  @Test
  void whatIsNoTextFileIsRefusedWithTheCause() throws IOException {
    TestArcade arcade =
        RacePlugin.arcade(folder).file("binary", new byte[] {1, 0, 2}).file("folder/x", "");
    try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
      huge.setLength((64 << 20) + 1);
    }
    assertThat(arcade.run("--motto", "binary").fault()).contains("a binary file");
    assertThat(arcade.run("--motto", "folder").fault()).contains("it is a folder");
    assertThat(arcade.run("--motto", "huge").fault()).contains("64 MB");
    assertThat(arcade.run("--motto", "gone").fault()).contains("gone: there is no such file");
  }
}
