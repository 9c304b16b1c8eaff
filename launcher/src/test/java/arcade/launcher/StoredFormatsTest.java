package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A data folder as 2.0.0 wrote it, moved to another place. It never changes, and must always open.
 */
final class StoredFormatsTest {
  @TempDir Path folder;
  private TestArcade arcade;

  @BeforeEach
  void copy() throws IOException {
    FileUtils.copyDirectory(
        Project.file("launcher/src/test/resources/stored-2.0.0").toFile(),
        folder.resolve("data").toFile());
    arcade = new TestArcade(Main.host(), folder);
  }

  @Test
  void aLessonGoesOnWithItsMeanings() {
    assertThat(arcade.typing("tractor").run("resume", "dfkm52b").output())
        .contains("Guess 2 of 5", "it pulls the plough");
  }

  @Test
  void aMarkedGameAndAPlannedEveningGoOnAtTheSameBall() {
    assertThat(arcade.run("resume", "xnsv7cp").output()).contains("Call 4: it quacks");
    assertThat(arcade.run("resume", "hhjh7f6").output())
        .contains("  8  22  XX  47  71", "stage 1 of 2");
  }

  @Test
  void decksKeepTheirCardsAndTheirList() {
    String card = "1,fence,tractor,goat,straw,duck,horse,sheep,field,barn";

    assertThat(output("bingo cards --format csv --deck farm")).contains(card);
    assertThat(output("bingo cards --format csv --items Farm --size 3 --deck farm")).contains(card);
    assertThat(output("bingo cards --format csv --deck hall"))
        .contains("1,1,12,,37,,,66,71,,5,,24,39,44,,,,90,,13,25,,47,51,67,,");
  }

  @Test
  void aListAProgrammeACodeAndTheOptionsAreRead() {
    assertThat(output("lingo words --dictionary Farm --length any --meanings"))
        .hasLineCount(9)
        .contains("goat\tit climbs and bleats");
    assertThat(arcade.run("bingo", "--programme", "Spring fair").output())
        .contains("Card 3:", "stage 1 of 2");
    assertThat(arcade.typing("tractor").run("lingo", "--code", "CWD3A8-R2EKE6-2NKDAV").output())
        .contains("The word was TRACTOR");
    assertThat(arcade.onTerminal().run().lastScreen()).contains("Meine Listen");
  }

  private String output(String command) {
    return arcade.run(command.split(" ", -1)).output();
  }
}
