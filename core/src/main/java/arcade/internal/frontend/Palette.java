package arcade.internal.frontend;

import arcade.spi.Style;
import arcade.spi.Text;
import java.util.List;

/** Writes styled text for a terminal. No control character of the text's own gets through. */
public enum Palette {
  NONE("", "", "", ""),
  STANDARD("38;5;16;48;5;40", "38;5;16;48;5;220", "2", "1;38;5;166"),
  /** Blue against orange, which people with any common colour blindness can tell apart. */
  HIGH_CONTRAST("38;5;16;48;5;208", "38;5;16;48;5;117", "", "1");

  private final String good;
  private final String near;
  private final String muted;
  private final String warning;

  Palette(String good, String near, String muted, String warning) {
    this.good = good;
    this.near = near;
    this.muted = muted;
    this.warning = warning;
  }

  /** The text, with a line end after every line. */
  public String paint(Text text) {
    StringBuilder painted = new StringBuilder();
    for (List<Text.Span> line : text.lines()) {
      painted.append(paint(line)).append('\n');
    }
    return painted.toString();
  }

  /** One line, with no line end. */
  public String paint(List<Text.Span> line) {
    StringBuilder painted = new StringBuilder();
    String current = "";
    for (Text.Span span : line) {
      String wanted = this == NONE ? "" : attributes(span.style());
      if (!wanted.equals(current) && !span.characters().isEmpty()) {
        painted.append(wanted.isEmpty() ? "\033[0m" : "\033[0;" + wanted + "m");
        current = wanted;
      }
      // A tab in a span of its own parts two columns for another program.
      painted.append(span.characters().equals("\t") ? "\t" : harmless(span.characters()));
    }
    return painted.append(current.isEmpty() ? "" : "\033[0m").toString();
  }

  /** Replaces what a terminal would obey: control characters and changes of writing direction. */
  public static String harmless(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      char next = characters[i];
      if (Character.isISOControl(next)
          || (next >= 0x2028 && next <= 0x202E)
          || (next >= 0x2066 && next <= 0x2069)) {
        characters[i] = '?';
      }
    }
    return new String(characters);
  }

  /** A tile sets both its ink and its ground, so that it reads on a dark window and a light one. */
  private String attributes(Style style) {
    return switch (style) {
      case PLAIN, LEGEND -> "";
      case HEADING -> "1";
      case MUTED -> muted;
      case RIGHT_PLACE, COMPLETE -> good;
      case ELSEWHERE -> near;
      case ABSENT -> "38;5;231;48;5;240";
      case MARKED -> "38;5;231;48;5;25";
      case NEWEST -> "1;7";
      case WARNING -> warning;
      case ALARM -> "38;5;231;48;5;160";
    };
  }
}
