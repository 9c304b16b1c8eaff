package arcade.bingo.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.spi.Text;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Figures and the letters of BINGO, seven lines tall, to be read across a room. */
final class LargeType {
  private static final int GLYPH_WIDTH = 5;

  /** A line of the characters, each above the left edge of its glyph, and then the glyphs. */
  private static final List<String> FONT = font();

  private LargeType() {}

  static Text of(String label) {
    List<Text> rows = new ArrayList<>();
    for (String pixels : FONT.subList(1, FONT.size())) {
      StringBuilder row = new StringBuilder(" ");
      for (int i = 0; i < label.length(); i++) {
        int left = FONT.get(0).indexOf(label.charAt(i));
        row.append(pixels, left, left + GLYPH_WIDTH)
            .append(Character.isLetter(label.charAt(i)) ? ".." : ".");
      }
      rows.add(Text.of(row.toString().replace("#", "██").replace(".", "  ").stripTrailing()));
    }
    return Text.stack(rows);
  }

  private static List<String> font() {
    try {
      return Resources.readLines(Resources.getResource(LargeType.class, "large-type.txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
