package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.Stage;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Draws the cells that a pattern needs. */
final class PatternPicture {
  private PatternPicture() {}

  /** As large as fits, and at least a line for each row; nothing for a pattern of lines. */
  static Text of(Stage stage, Canvas room) {
    int zoom = Math.max(1, Math.min(room.height() / Board.SIDE, 3));
    List<Text> lines = new ArrayList<>();
    for (String row : stage.rows()) {
      Text line = Text.EMPTY;
      for (int cell = 0; cell < row.length(); cell++) {
        line =
            row.charAt(cell) == 'X'
                ? line.plus(Style.HEADING, "██".repeat(zoom))
                : line.plus(Style.MUTED, "░░".repeat(zoom));
      }
      lines.addAll(Collections.nCopies(zoom, line));
    }
    return Text.stack(lines);
  }
}
