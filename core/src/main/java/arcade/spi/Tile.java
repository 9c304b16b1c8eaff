package arcade.spi;

import java.util.List;

/**
 * The sizes of a tile that holds a letter or a number, largest first. Its edge shows its style, so
 * that it is clear without colour.
 */
public enum Tile {
  /** Nine lines tall. */
  LARGE(9, 12, 4),
  /** Six lines tall. */
  MEDIUM(6, 6, 5),
  /** Five lines tall, with large type for figures only. */
  SMALL(5, 4, 3),
  /** Ordinary type in a box of three lines. */
  BOXED(3, 1, 4),
  /** Ordinary type on one line, as in {@code [C]}. */
  LINE(1, 1, 2);

  private final int height;
  private final int pitch;
  private final int margins;

  Tile(int height, int pitch, int margins) {
    this.height = height;
    this.pitch = pitch;
    this.margins = margins;
  }

  /** Its lines. */
  public int height() {
    return height;
  }

  /** Its columns, when it has room for so many characters. */
  public int width(int characters) {
    return pitch * characters + margins;
  }

  /** A tile with room for so many characters, and this label in the middle. */
  public Text draw(Style style, String label, int characters) {
    int inner = width(characters) - 2;
    if (this == LINE) {
      String ends = ends(style);
      return Text.of(style, ends.charAt(0) + centred(label, inner) + ends.charAt(1));
    }
    List<String> face = face(label, inner);
    String edge = edge(style);
    StringBuilder tile = new StringBuilder();
    tile.append(edge.charAt(0)).append(edge.substring(1, 2).repeat(inner)).append(edge.charAt(2));
    int top = (height - 2 - face.size()) / 2;
    for (int row = -top; row < height - 2 - top; row++) {
      tile.append('\n').append(edge.charAt(3));
      tile.append(centred(row >= 0 && row < face.size() ? face.get(row) : "", inner));
      tile.append(edge.charAt(4));
    }
    tile.append('\n').append(edge.charAt(5));
    tile.append(edge.substring(1, 2).repeat(inner)).append(edge.charAt(6));
    return Text.of(style, tile.toString());
  }

  private List<String> face(String label, int inner) {
    String glyphs = label.equals("IJ") ? "Ĳ" : label; // The one pair that a Latin tile can hold.
    List<String> large =
        switch (this) {
          case LARGE -> Font.LARGE.draw(glyphs, 2);
          case MEDIUM -> Font.LARGE.draw(glyphs, 1);
          case SMALL -> Font.SMALL.draw(glyphs, 1);
          case BOXED, LINE -> List.of();
        };
    return large.isEmpty() || large.get(0).length() > inner ? List.of(label) : large;
  }

  private static String centred(String text, int width) {
    int spare = Math.max(0, width - Columns.of(text));
    return " ".repeat(spare - spare / 2) + text + " ".repeat(spare / 2);
  }

  private static String ends(Style style) {
    return switch (style) {
      case RIGHT_PLACE, COMPLETE -> "[]";
      case ELSEWHERE, MARKED -> "()";
      case NEWEST -> "><";
      default -> "  ";
    };
  }

  /** The top's corner, line and corner; the two sides; and the bottom's corners. */
  private static String edge(Style style) {
    return switch (style) {
      case RIGHT_PLACE, COMPLETE -> "╔═╗║║╚╝";
      case ELSEWHERE, MARKED -> "╭─╮()╰╯";
      case NEWEST -> "┏━┓><┗┛";
      case HEADING -> "┏━┓┃┃┗┛";

      default -> "┌─┐││└┘";
    };
  }
}
