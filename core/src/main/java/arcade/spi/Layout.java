package arcade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Places blocks of text on a screen, and makes them fit. */
public final class Layout {
  private Layout() {}

  /** A block in the middle of a box, which it fills out with spaces. A larger block stays whole. */
  public static Text centred(Text block, int width, int height) {
    int inner = block.width();
    int outer = Math.max(width, inner);
    int left = (outer - inner) / 2;
    int top = Math.max(0, height - block.height()) / 2;
    List<List<Text.Span>> lines = new ArrayList<>(Collections.nCopies(top, List.of(spaces(outer))));
    for (List<Text.Span> line : block.lines()) {
      List<Text.Span> padded = new ArrayList<>(line.size() + 2);
      padded.add(spaces(left));
      padded.addAll(line);
      padded.add(spaces(outer - left - Text.width(line)));
      lines.add(padded);
    }
    while (lines.size() < height) {
      lines.add(List.of(spaces(outer)));
    }
    return new Text(lines);
  }

  /** Blocks one below the other, with their middles in line. */
  public static Text column(List<Text> blocks) {
    int width = 0;
    for (Text block : blocks) {
      width = Math.max(width, block.width());
    }
    List<Text> centred = new ArrayList<>();
    for (Text block : blocks) {
      centred.add(centred(block, width, 0));
    }
    return Text.stack(centred);
  }

  /** Blocks side by side, so many columns apart, with their middles level. */
  public static Text row(int gap, List<Text> blocks) {
    int height = 0;
    for (Text block : blocks) {
      height = Math.max(height, block.height());
    }
    List<List<Text.Span>> lines = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      lines.add(new ArrayList<>());
    }
    for (Text block : blocks) {
      List<List<Text.Span>> part = centred(block, 0, height).lines();
      for (int row = 0; row < height && block.height() > 0; row++) {
        if (!lines.get(row).isEmpty()) {
          lines.get(row).add(spaces(gap));
        }
        lines.get(row).addAll(part.get(row));
      }
    }
    return new Text(lines);
  }

  /** The text with each line that is too wide cut short, and ended with an ellipsis. */
  public static Text cut(Text text, int width) {
    List<List<Text.Span>> lines = new ArrayList<>();
    for (List<Text.Span> line : text.lines()) {
      if (Text.width(line) <= width) {
        lines.add(line);
      } else {
        List<Text.Span> clusters = clusters(line);
        List<Text.Span> kept = new ArrayList<>(clusters.subList(0, fitting(clusters, width - 1)));
        kept.add(new Text.Span(clusters.get(kept.size()).style(), "…"));
        lines.add(kept);
      }
    }
    return new Text(lines);
  }

  /** The text with each line that is too wide broken, at a space if there is one. */
  public static Text wrapped(Text text, int width) {
    List<List<Text.Span>> lines = new ArrayList<>();
    for (List<Text.Span> line : text.lines()) {
      List<Text.Span> rest = Text.width(line) <= width ? line : clusters(line);
      while (rest.size() > 1 && fitting(rest, width) < rest.size()) {
        int end = Math.max(1, fitting(rest, width));
        int space = end;
        while (space > 0 && !rest.get(space).characters().equals(" ")) {
          space--;
        }
        lines.add(rest.subList(0, space > 0 ? space : end));
        rest = rest.subList(space > 0 ? space + 1 : end, rest.size());
      }
      lines.add(rest);
    }
    return new Text(lines);
  }

  private static List<Text.Span> clusters(List<Text.Span> line) {
    List<Text.Span> clusters = new ArrayList<>();
    for (Text.Span span : line) {
      for (String cluster : Columns.clusters(span.characters())) {
        clusters.add(new Text.Span(span.style(), cluster));
      }
    }
    return clusters;
  }

  /** How many of the first spans fit. */
  private static int fitting(List<Text.Span> spans, int width) {
    int count = 0;
    for (int used = 0; count < spans.size(); count++) {
      used += Columns.of(spans.get(count).characters());
      if (used > width) {
        break;
      }
    }
    return count;
  }

  private static Text.Span spaces(int count) {
    return new Text.Span(Style.PLAIN, " ".repeat(count));
  }
}
