package arcade.spi;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Immutable lines of styled spans, which the host paints or leaves plain. */
public record Text(List<List<Span>> lines) {
  /** No lines at all. */
  public static final Text EMPTY = new Text(List.of());

  /** One empty line. */
  public static final Text BLANK = new Text(List.of(List.of()));

  /** Characters with one meaning. */
  public record Span(Style style, String characters) {}

  /** Copies the lines. */
  public Text {
    List<List<Span>> copy = new ArrayList<>(lines.size());
    for (List<Span> line : lines) {
      copy.add(List.copyOf(line));
    }
    lines = Collections.unmodifiableList(copy);
  }

  /** Plain text, with a line for each of its lines. */
  public static Text of(String text) {
    return of(Style.PLAIN, text);
  }

  /** Text in one style, with a line for each of its lines. */
  public static Text of(Style style, String text) {
    List<List<Span>> lines = new ArrayList<>();
    for (String line :
        Splitter.on('\n')
            .split(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text)) {
      lines.add(List.of(new Span(style, line)));
    }
    return new Text(lines);
  }

  /** Plain text, broken at spaces where it can be, into lines of at most {@code width} columns. */
  public static Text wrapped(String text, int width) {
    return Layout.wrapped(of(text), width);
  }

  /** The blocks one below the other. */
  public static Text stack(List<Text> blocks) {
    List<List<Span>> lines = new ArrayList<>();
    for (Text block : blocks) {
      lines.addAll(block.lines);
    }
    return new Text(lines);
  }

  /** The blocks side by side, each but the last padded to at least {@code pitch} columns. */
  public static Text columns(int pitch, List<Text> blocks) {
    Text all = EMPTY;
    int left = 0;
    for (Text block : blocks) {
      all = all.beside(left, block);
      left = Math.max(left + pitch, all.width() + 1);
    }
    return all;
  }

  /** This text with another below it. */
  public Text above(Text below) {
    return stack(List.of(this, below));
  }

  /** This text with plain lines below it. */
  public Text above(String below) {
    return above(of(below));
  }

  /** This text with more characters at the end of its last line. */
  public Text plus(Style style, String characters) {
    List<List<Span>> longer = new ArrayList<>(lines);
    List<Span> last = new ArrayList<>(lines.isEmpty() ? List.of() : longer.remove(height() - 1));
    last.add(new Span(style, characters));
    longer.add(last);
    return new Text(longer);
  }

  /** This text with plain characters at the end of its last line. */
  public Text plus(String characters) {
    return plus(Style.PLAIN, characters);
  }

  /** The number of lines. */
  public int height() {
    return lines.size();
  }

  /** The columns that the longest line takes. */
  public int width() {
    int widest = 0;
    for (List<Span> line : lines) {
      widest = Math.max(widest, width(line));
    }
    return widest;
  }

  static int width(List<Span> line) {
    int width = 0;
    for (Span span : line) {
      width += Columns.of(span.characters());
    }
    return width;
  }

  private Text beside(int column, Text right) {
    List<List<Span>> joined = new ArrayList<>();
    for (int row = 0; row < Math.max(height(), right.height()); row++) {
      List<Span> line = new ArrayList<>(row < height() ? lines.get(row) : List.of());
      if (row < right.height()) {
        line.add(new Span(Style.PLAIN, " ".repeat(column - width(line))));
        line.addAll(right.lines.get(row));
      }
      joined.add(line);
    }
    return new Text(joined);
  }

  /** The characters alone, with a line end after every line. */
  @Override
  public String toString() {
    StringBuilder plain = new StringBuilder();
    for (List<Span> line : lines) {
      for (Span span : line) {
        plain.append(span.characters());
      }
      plain.append('\n');
    }
    return plain.toString();
  }
}
