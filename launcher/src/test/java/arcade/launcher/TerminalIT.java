package arcade.launcher;

import static arcade.launcher.Processes.ARCADE;
import static arcade.launcher.Processes.jar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.internal.saves.SaveFormat;
import arcade.testing.internal.TestArcade;
import com.google.common.collect.Sets;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged jar on a real pseudo-terminal, which JLine opens. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class TerminalIT {
  private static final String USUAL_SCREEN = "\033[?7h\033[?25h\033[?1049l";
  private static final String OWN_SCREEN = "\033[?1049h";

  @TempDir Path folder;
  private Pty pty;
  private Reader window;
  private Process arcade;

  @BeforeEach
  void openWindow() throws IOException {
    pty = new JniTerminalProvider().open(cooked(), Size.of(80, 24));
    window = new InputStreamReader(pty.getMasterInput(), UTF_8);
  }

  @AfterEach
  void hangUp() throws IOException {
    arcade.descendants().forEach(ProcessHandle::destroyForcibly);
    arcade.destroyForcibly();
    pty.close();
  }

  @Test
  void keysShowAtOnceAndEditTheLine() throws IOException {
    startLingo();
    send("s");
    await("┃ S ┃");
    send("\033[15~late\033[D\033[D\177k");
    assertThat(await("Guess 1 of 5: slkte")).doesNotContain("^[", "15~");
  }

  @Test
  void aPastedScriptPlays() throws IOException {
    startLingo();
    send("slate\rcrony\rabout\r");
    assertThat(await("Guess 4 of 5: ")).contains(" U ");
  }

  @Test
  void aResizeRedrawsAtTheNewSize() throws IOException {
    startLingo();
    pty.setSize(Size.of(200, 55));
    signal("WINCH");
    assertThat(await("\033[40;1H")).contains("██");
  }

  @ParameterizedTest
  @CsvSource({"Ctrl-C, 130", "Ctrl-D, 0", "TERM, 143", "HUP, 129"})
  void howeverItEndsTheTerminalIsHandedBackAndTheClockIsSaved(String ending, int status)
      throws IOException {
    startLingo("--clock", "30", "--no-motion");
    send("slate\r");
    await("29 s");
    assertThat(pty.getAttr().getLocalFlag(Attributes.LocalFlag.ECHO)).isFalse();
    if (ending.startsWith("Ctrl-")) {
      send(Character.toString(ending.charAt(5) - '@'));
    } else {
      signal(ending);
    }
    assertThat(await("To go on: arcade resume ")).contains(USUAL_SCREEN);
    assertThat(arcade.onExit().join().exitValue()).isEqualTo(status);
    assertThat(localFlags()).isEqualTo(cooked().getLocalFlags());
    assertThat(
            SaveFormat.read(new TestArcade(Main.host(), folder).savedFiles().get(0))
                .millisecondsLeft())
        .isBetween(1L, 29_000L);
  }

  /** A shell with job control gives the arcade a process group of its own, which Ctrl-Z stops. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void ctrlZHandsTheTerminalBackUntilTheJobGoesOn() throws IOException {
    String job = "set -m; \"$@\"; echo \"stopped with $?\"; read -r; fg";
    start(
        Stream.concat(
                Stream.of("setsid", "--ctty", "--wait", "bash", "-c", job, "bash"),
                jar(ARCADE, "lingo", "--seed", "1").stream())
            .toList());
    send("sl");
    await("Guess 1 of 5: sl");
    send("\032");
    assertThat(await("stopped with 148")).contains(USUAL_SCREEN);
    assertThat(localFlags()).isEqualTo(cooked().getLocalFlags());
    send("\n");
    assertThat(await("Guess 1 of 5: sl")).contains(OWN_SCREEN);
    send("ate\r");
    assertThat(await("Guess 2 of 5: ")).contains(" T ");
  }

  private void startLingo(String... flags) throws IOException {
    List<String> command = jar(ARCADE, "lingo", "--seed", "1");
    command.addAll(List.of(flags));
    start(command);
  }

  private void start(List<String> command) throws IOException {
    File device = new File(((JniNativePty) pty).getName());
    ProcessBuilder builder = new Processes(folder).builder(command);
    builder.environment().put("TERM", "xterm-256color");
    arcade = builder.redirectInput(device).redirectOutput(device).redirectError(device).start();
    await("Guess 1 of 5: ");
  }

  private void send(String keys) throws IOException {
    pty.getMasterOutput().write(keys.getBytes(UTF_8));
  }

  private void signal(String name) throws IOException {
    new ProcessBuilder("sh", "-c", "kill -" + name + " " + arcade.pid()).start().onExit().join();
  }

  /** A Mac sets PENDIN by itself, on the way back from raw mode. */
  private Set<Attributes.LocalFlag> localFlags() throws IOException {
    return Sets.difference(pty.getAttr().getLocalFlags(), Set.of(Attributes.LocalFlag.PENDIN));
  }

  /** What is written up to a text. */
  private String await(String text) throws IOException {
    StringBuilder written = new StringBuilder();
    while (written.indexOf(text, Math.max(0, written.length() - text.length())) < 0) {
      written.append((char) window.read());
    }
    return written.toString();
  }

  private static Attributes cooked() {
    Attributes attributes = new Attributes();
    attributes.setLocalFlags(
        EnumSet.of(
            Attributes.LocalFlag.ECHO, Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ISIG));
    attributes.setControlFlags(
        EnumSet.of(Attributes.ControlFlag.CS8, Attributes.ControlFlag.CREAD));
    return attributes;
  }
}
