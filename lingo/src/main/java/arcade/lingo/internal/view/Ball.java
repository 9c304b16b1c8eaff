package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.rules.Hopper;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A round ball, as it is drawn. A character is about twice as tall as it is wide. */
record Ball(Style style, String label) {

  /** How much of a ball's width its label may take. */
  private static final double LABEL_SHARE = 0.7;

  /** The label is as large as that of a ball with two figures, however short it is. */
  private static final double LABEL_HEIGHT_SHARE = 0.45;

  /** How one of a hopper's balls looks. */
  static Ball of(int ball) {
    return switch (ball) {
      case Hopper.RED -> new Ball(Style.ALARM, message("ball.red"));
      case Hopper.WILD -> new Ball(Style.ELSEWHERE, "?");
      default -> new Ball(Style.MARKED, Integer.toString(ball));
    };
  }

  Text draw(Canvas box) {
    int height = Math.min(box.height(), (box.width() - 2) / 2);
    Canvas inside =
        new Canvas((int) (2 * height * LABEL_SHARE), (int) (height * LABEL_HEIGHT_SHARE));
    List<String> face = Banner.of(style, label, inside).toString().lines().toList();
    int top = (height - face.size()) / 2;
    List<Text> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      double fromMiddle = (2.0 * row + 1 - height) / height;
      int width = 2 * (int) Math.round(height * Math.sqrt(1 - fromMiddle * fromMiddle));
      String part = row >= top && row < top + face.size() ? face.get(row - top) : "";
      rows.add(Text.of(style, "(" + StringUtils.center(part, width) + ")"));
    }
    return Layout.column(rows);
  }
}
