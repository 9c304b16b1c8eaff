package arcade.lingo.internal.lists;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a word list line by line, holding little of it however long a line is. */
final class Lines {
  /** A line longer than this is a run of words, and comes in pieces. */
  private static final int LONGEST = 10_000;

  private static final int MOST_LINES_IN_A_CELL = 20;
  private static final Pattern OPENS_A_CELL = Pattern.compile("[\t;,]\"");

  private final Reader text;
  private final char[] buffer = new char[1 << 13];
  private final Deque<Line> ahead = new ArrayDeque<>();
  private final Consumer<Line> runs;
  private int position;
  private int filled;
  private int number;
  private boolean afterReturn;

  /** Hands each piece of a very long line to {@code runs}, instead of returning it. */
  Lines(Reader text, Consumer<Line> runs) {
    this.text = text;
    this.runs = runs;
  }

  /** Up to so many of the lines to come. */
  List<Line> peek(int count) throws IOException {
    while (ahead.size() < count && readLine()) {
      // Each line joins those ahead.
    }
    return ahead.stream().limit(count).toList();
  }

  /** The next line, past any lines that only continue one of its quoted cells. */
  Optional<Line> next() throws IOException {
    if (ahead.isEmpty() && !readLine()) {
      return Optional.empty();
    }
    Line line = ahead.remove();
    if (hasOddQuote(line) && OPENS_A_CELL.matcher(line.text()).find()) {
      List<Line> following = peek(MOST_LINES_IN_A_CELL);
      List<Line> rest = following.subList(0, Iterables.indexOf(following, Lines::hasOddQuote) + 1);
      rest.forEach(ahead::remove);
      return Optional.of(
          Line.of(
              line.number(),
              line.text() + rest.stream().map(more -> " " + more.text()).collect(joining())));
    }
    return Optional.of(line);
  }

  private static boolean hasOddQuote(Line line) {
    return CharMatcher.is('"').countIn(line.text()) % 2 == 1;
  }

  private boolean readLine() throws IOException {
    StringBuilder piece = new StringBuilder();
    boolean isRun = false;
    int next = read();
    if (next < 0) {
      return false;
    }
    number++;
    for (; next >= 0 && next != '\n'; next = read()) {
      if (piece.length() >= LONGEST
          && (Line.SPACE.matches((char) next) || Line.SEPARATOR.matches((char) next))) {
        runs.accept(Line.of(number, piece.toString()));
        piece.setLength(0);
        isRun = true;
      } else if (piece.length() < 2 * LONGEST) {
        piece.append((char) next);
      }
    }
    if (isRun) {
      runs.accept(Line.of(number, piece.toString()));
    }
    ahead.add(Line.of(number, isRun ? "" : piece.toString()));
    return true;
  }

  /** The next character, with every kind of line end as one line feed; -1 at the end. */
  private int read() throws IOException {
    if (position == filled) {
      position = 0;
      filled = Math.max(0, text.read(buffer));
      if (filled == 0) {
        return -1;
      }
    }
    char next = buffer[position++];
    boolean endsPair = afterReturn && next == '\n';
    afterReturn = next == '\r';
    if (endsPair) {
      return read();
    }
    return afterReturn ? '\n' : next;
  }
}
