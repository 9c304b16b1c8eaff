package arcade.testing.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What one command line printed, and its exit status. */
public record Run(int status, String out, String err) {
  /** In a script, the step that marks a screen for {@link #snapshots}. */
  public static final String SNAPSHOT = "\033[999m";

  /** Marks where the window was resized, after which every line is written anew. */
  static final String RESIZE = "\033[998m";

  private static final String END_OF_UPDATE = "\033[?2026l";
  private static final Pattern ROW = Pattern.compile("\033\\[(\\d+);\\d+H([^\033]*)");

  /** The output of a run that must have succeeded. */
  public String output() {
    assertThat(status).as("status, with this on standard error: %s", err).isZero();
    return out;
  }

  /** The message of a run that must have been refused as the rules say. */
  public String fault() {
    assertThat(status).as("status, with this output: %s", out).isEqualTo(2);
    assertThat(err.lines()).hasSizeBetween(1, 2);
    return err;
  }

  /** Each screen that a terminal showed, without its colours and the spaces that end its lines. */
  public List<String> screens() {
    List<String> screens = new ArrayList<>();
    SortedMap<Integer, String> rows = new TreeMap<>();
    List<String> updates = Splitter.on(END_OF_UPDATE).splitToList(output());
    for (String update : updates.subList(0, updates.size() - 1)) {
      if (update.contains(RESIZE)) {
        rows.clear();
      }
      List<MatchResult> writes = ROW.matcher(plain(update)).results().toList();
      for (MatchResult write : writes.subList(0, writes.size() - 1)) {
        rows.put(Integer.valueOf(write.group(1)), write.group(2).stripTrailing());
      }
      screens.add(String.join("\n", rows.values()));
    }
    return screens;
  }

  /** The screens that the script marked. */
  public List<String> snapshots() {
    List<String> screens = screens();
    return Pattern.compile(SNAPSHOT, Pattern.LITERAL)
        .matcher(out)
        .results()
        .map(
            mark ->
                screens.get(
                    StringUtils.countMatches(out.substring(0, mark.start()), END_OF_UPDATE) - 1))
        .toList();
  }

  /** All that a terminal was sent before the program ended, colours included. */
  public String painted() {
    return output().substring(0, output().lastIndexOf(END_OF_UPDATE));
  }

  /** What a terminal showed last. */
  public String lastScreen() {
    return Iterables.getLast(screens());
  }

  /** What a terminal was left with when the program ended. */
  public String leftBehind() {
    return plain(Iterables.getLast(Splitter.on(END_OF_UPDATE).split(output())));
  }

  private static String plain(String escapes) {
    return escapes.replaceAll("\033\\[[\\d;?]*[mKhl]", "");
  }
}
