package arcade.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Characters drawn in pixels. Each line of a font's file is a character, and then its rows from the
 * top, with # for ink.
 */
final class Font {
  /** Three pixels by five: the figures, and the letters of BINGO. */
  static final Font SMALL = new Font("small-type.txt");

  /** Five pixels by seven: the figures, Latin capitals and a few signs. */
  static final Font LARGE = new Font("large-type.txt");

  private final Map<Character, List<String>> glyphs = new HashMap<>();

  private Font(String file) {
    try {
      for (String line : Resources.readLines(Resources.getResource(Font.class, file), UTF_8)) {
        glyphs.put(line.charAt(0), Splitter.on(' ').splitToList(line.substring(2)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Lines of half blocks, in which a pixel is {@code zoom} columns wide and as many half lines
   * tall; none if the font lacks one of the characters.
   */
  List<String> draw(String text, int zoom) {
    List<List<String>> word = new ArrayList<>();
    for (int i = 0; i < text.length(); i++) {
      List<String> glyph = glyphs.get(Character.toUpperCase(text.charAt(i)));
      if (glyph == null) {
        return List.of();
      }
      word.add(glyph);
    }
    List<String> lines = new ArrayList<>();
    for (int half = 0; !word.isEmpty() && half < word.get(0).size() * zoom; half += 2) {
      StringBuilder line = new StringBuilder();
      for (List<String> glyph : word) {
        line.append(" ".repeat(line.isEmpty() ? 0 : zoom));
        for (int x = 0; x < glyph.get(0).length() * zoom; x++) {
          int upper = ink(glyph, x / zoom, half / zoom);
          line.append(" ▄▀█".charAt(2 * upper + ink(glyph, x / zoom, (half + 1) / zoom)));
        }
      }
      lines.add(line.toString());
    }
    return lines;
  }

  private static int ink(List<String> glyph, int x, int y) {
    return y < glyph.size() && glyph.get(y).charAt(x) == '#' ? 1 : 0;
  }
}
