package arcade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.testing.internal.TestArcade;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows each script in {@code golden/journeys} on a live screen, in a pipe and with a screen
 * reader, and compares what is shown with the files beside it.
 *
 * <p>A script's paragraphs are parted by blank lines. One that starts with {@code $ arcade} is a
 * visit, whose other lines are the steps of a {@link Visitor}. The rest hold these:
 *
 * <ul>
 *   <li>{@code modes MODE...}, as the first line, names the modes, if not all.
 *   <li>{@code tomorrow} lets a day pass.
 *   <li>{@code file NAME = TEXT} writes a file, in which a bar parts the lines.
 *   <li>{@code show NAME} keeps a file's text.
 *   <li>{@code variable NAME = VALUE} and {@code window COLUMNS = LINES} change the surroundings.
 * </ul>
 *
 * <p>A line that starts with modes and a colon, as in {@code pipe,spoken: enter}, is for those
 * alone. One that starts with {@code #} is a remark.
 */
final class JourneyTest {
  private static final List<String> MODES = List.of("live", "pipe", "spoken");
  private static final Pattern FOR_MODES = Pattern.compile("([a-z,]+): (.*)");

  @TempDir(factory = FixedLength.class)
  Path folder;

  private ZonedDateTime day = ZonedDateTime.parse("2030-01-02T10:00Z");

  /**
   * Makes a folder whose path is equally long everywhere, so that lines break at the same place.
   */
  static final class FixedLength implements TempDirFactory {
    private static final int LENGTH = 64;
    private static final int SHORTEST_NAME = 6;

    @Override
    public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext extension)
        throws IOException {
      Path parent = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
      int room = LENGTH - parent.toString().length() - 1;
      assertThat(room)
          .as("the room for a name in %s; set a shorter java.io.tmpdir", parent)
          .isGreaterThanOrEqualTo(SHORTEST_NAME);
      return Files.createDirectory(parent.resolve(RandomStringUtils.insecure().nextNumeric(room)));
    }
  }

  static List<Arguments> journeys() throws IOException {
    List<Arguments> journeys = new ArrayList<>();
    for (String name : Goldens.scripts("journeys")) {
      String first = script(name).get(0);
      MODES.stream()
          .filter(mode -> !first.startsWith("modes ") || first.contains(mode))
          .forEach(mode -> journeys.add(Arguments.of(name, mode)));
    }
    return journeys;
  }

  @ParameterizedTest(name = "{0}, {1}")
  @MethodSource("journeys")
  void aJourneyShowsWhatItDid(String name, String mode) throws IOException {
    TestArcade arcade =
        new TestArcade(Main.host(), folder).at(day.toString()).config("arcade.seed = 1");
    if (!mode.equals("pipe")) {
      arcade.onTerminal();
    }
    StringBuilder kept = new StringBuilder();
    Set<String> known = new HashSet<>();
    for (List<String> paragraph : paragraphs(name, mode)) {
      if (paragraph.get(0).startsWith("$ arcade")) {
        List<String> steps = paragraph.subList(1, paragraph.size());
        Visitor visitor =
            mode.equals("live")
                ? new LiveVisitor(steps, known)
                : new LineVisitor(steps, mode.equals("pipe"));
        String command = paragraph.get(0) + (mode.equals("spoken") ? " --screen-reader" : "");
        kept.append(command)
            .append('\n')
            .append(
                visitor.visit(
                    arcade, Splitter.on(' ').splitToStream(command).skip(2).toArray(String[]::new)))
            .append('\n');
      } else {
        for (String line : paragraph) {
          kept.append("# ").append(line).append('\n').append(arrange(arcade, line));
        }
      }
    }
    Goldens.compare("journeys/" + name + "." + mode, withoutChance(kept.toString(), arcade));
  }

  /** Does what a line between two visits says, and gives what that shows. */
  private String arrange(TestArcade arcade, String line) throws IOException {
    String name = StringUtils.substringBefore(StringUtils.substringAfter(line, " "), " = ");
    String value = StringUtils.substringAfter(line, " = ");
    switch (StringUtils.substringBefore(line, " ")) {
      case "show" -> {
        return Files.readString(folder.resolve(name)).replace("\r\n", "␍\n");
      }
      case "tomorrow" -> {
        day = day.plusDays(1);
        arcade.at(day.toString());
      }
      case "file" -> arcade.file(name, value.replace('|', '\n') + "\n");
      case "variable" -> arcade.variable(name, value);
      case "window" -> arcade.onTerminal(Integer.parseInt(name), Integer.parseInt(value));
      default -> throw new IllegalArgumentException(line);
    }
    return "";
  }

  /** Replaces the games' ids and the folder, of which a field may show only the end. */
  private String withoutChance(String kept, TestArcade arcade) {
    String text = kept;
    for (Path saved : arcade.savedFiles()) {
      text = text.replace(saved.getFileName().toString().replace(".json", ""), "-------");
    }
    String path = folder.toString();
    text = text.replace(path, "/HOME");
    for (int cut = 1; cut < path.length(); cut++) {
      text = text.replace("…" + path.substring(cut) + File.separator, "…HOME/");
    }
    return Pattern.compile("HOME\\S*( cards\\S*)?")
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(found.group().replace(File.separatorChar, '/')));
  }

  private static List<List<String>> paragraphs(String name, String mode) throws IOException {
    return Splitter.on("\n\n")
        .splitToStream(String.join("\n", script(name)))
        .map(paragraph -> paragraph.lines().flatMap(line -> inMode(line, mode).stream()).toList())
        .filter(lines -> !lines.isEmpty())
        .toList();
  }

  private static Optional<String> inMode(String line, String mode) {
    Matcher limited = FOR_MODES.matcher(line);
    if (limited.matches()) {
      return Optional.of(limited.group(2)).filter(any -> limited.group(1).contains(mode));
    }
    return Optional.of(line).filter(any -> !line.startsWith("#") && !line.startsWith("modes "));
  }

  private static List<String> script(String name) throws IOException {
    return Files.readAllLines(Goldens.file("journeys/" + name + ".in"));
  }
}
