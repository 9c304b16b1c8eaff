package arcade.launcher;

import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.List;

/** The first menu under the arcade's name, which is as large as the list leaves room for. */
record MenuPicture(View list) implements View {
  private static final String NAME = "Arcade";
  private static final int TALLEST_NAME = 11;

  @Override
  public Text plain() {
    return Text.of(Style.HEADING, NAME).above(Text.BLANK).above(list.plain()).above(Text.BLANK);
  }

  @Override
  public Text screen(Canvas canvas) {
    Text lines = list.screen(canvas);
    int spare = Math.min(TALLEST_NAME, canvas.height() - lines.height() - 1);
    Text name = Banner.of(Style.HEADING, NAME, new Canvas(canvas.width(), spare));
    return name.height() == 1 ? lines : Layout.column(List.of(name, Text.BLANK, lines));
  }
}
