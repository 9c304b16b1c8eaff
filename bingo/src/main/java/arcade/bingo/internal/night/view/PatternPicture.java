package arcade.bingo.internal.night.view;

import static java.util.stream.Collectors.joining;

import arcade.bingo.internal.cards.WinningPattern;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the cells that a pattern needs. */
public final class PatternPicture {

  private PatternPicture() {}

  /** As large as fits, and at least a line for each row; nothing for a pattern of lines. */
  static Text of(WinningPattern stage, Canvas room) {
    int zoom = Math.max(1, Math.min(room.height() / Board.SIDE, 3));
    return stage.rows().isEmpty() ? Text.EMPTY : draw(stage, zoom);
  }

  /** One way to win a pattern, with a line for each row. */
  static Text small(WinningPattern stage) {
    return draw(stage, 1);
  }

  /** One way to win each pattern, above its name. Those that don't fit are only named. */
  public static Text gallery(List<WinningPattern> stages, Canvas room) {
    int across = Math.max(1, room.width() / pitch(stages.get(0)));
    return room.firstFitting(
        IntStream.iterate(
                IntMath.divide(stages.size(), across, RoundingMode.UP),
                rows -> rows >= 0,
                rows -> rows - 1)
            .boxed()
            .toList(),
        rows -> gallery(stages, Math.min(stages.size(), rows * across), room.width()));
  }

  private static Text gallery(List<WinningPattern> stages, int shown, int width) {
    int pitch = pitch(stages.get(0));
    List<Text> rows = new ArrayList<>();
    for (List<WinningPattern> row :
        Lists.partition(stages.subList(0, shown), Math.max(1, width / pitch))) {
      rows.add(rows.isEmpty() ? Text.EMPTY : Text.BLANK);
      rows.add(Text.columns(pitch, Lists.transform(row, PatternPicture::exhibit)));
    }
    String rest =
        stages.stream()
            .skip(shown)
            .map(stage -> Lines.patternName(stage.name()))
            .collect(joining(", "));
    return Layout.column(
        List.of(Text.stack(rows), rest.isEmpty() ? Text.EMPTY : Text.wrapped(rest, width)));
  }

  private static Text exhibit(WinningPattern stage) {
    return draw(stage, 1)
        .above(
            Layout.wrapped(
                Text.of(Style.HEADING, Lines.patternName(stage.name())), pitch(stage) - 1));
  }

  /** The columns that a pattern and its name take in the gallery. */
  private static int pitch(WinningPattern stage) {
    return 2 * Math.max(Board.SIDE, stage.shape().columns()) + 3;
  }

  private static Text draw(WinningPattern stage, int zoom) {
    int mask = stage.masks().get(0);
    Text needed = Text.of(Style.HEADING, ("██".repeat(zoom) + "\n").repeat(zoom));
    Text spare = Text.of(Style.MUTED, ("░░".repeat(zoom) + "\n").repeat(zoom));
    return BoardPainter.grid(stage.shape(), 0, cell -> (mask >> cell & 1) == 1 ? needed : spare);
  }
}
