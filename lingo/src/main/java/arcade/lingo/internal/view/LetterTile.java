package arcade.lingo.internal.view;

import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.List;

/** The sizes of a word's tiles, largest first. */
enum LetterTile {
  LARGE(Tile.LARGE),
  MEDIUM(Tile.MEDIUM),
  /** Large type with no edge above or below, so that five rows fit a window of 30 lines. */
  BLOCK(Tile.BOXED),
  BOXED(Tile.BOXED),
  LINE(Tile.LINE);

  private static final Canvas BLOCK_FACE = new Canvas(5, 4);

  private final Tile tile;

  LetterTile(Tile tile) {
    this.tile = tile;
  }

  int width() {
    return tile.width(this == BLOCK ? BLOCK_FACE.width() : 1);
  }

  int height() {
    return this == BLOCK ? BLOCK_FACE.height() : tile.height();
  }

  Text draw(Style style, String letter) {
    if (this != BLOCK) {
      return tile.draw(style, letter, 1);
    }
    List<String> face =
        Banner.of(style, letter.equals("IJ") ? "Ĳ" : letter, BLOCK_FACE)
            .toString()
            .lines()
            .toList();
    if (face.size() == BLOCK_FACE.height()) {
      return Text.stack(Lists.transform(face, row -> line(style, row, 1)));
    }
    return Text.stack(
        List.of(
            line(style, "", 0), line(style, letter, 1), line(style, "", 1), line(style, "", 2)));
  }

  /** The top, the middle or the bottom of a box that is as wide as a block. */
  private Text line(Style style, String label, int row) {
    return new Text(List.of(tile.draw(style, label, BLOCK_FACE.width()).lines().get(row)));
  }
}
