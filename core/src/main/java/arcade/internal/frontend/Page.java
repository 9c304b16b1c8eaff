package arcade.internal.frontend;

import arcade.spi.Canvas;
import arcade.spi.Text;
import java.util.function.Function;

/**
 * What a live screen shows above its prompt.
 *
 * @param news what has been said since the last line was entered
 * @param isToCopy whether the news's long lines are left for the terminal to wrap
 */
record Page(String title, Function<Canvas, Text> picture, Text news, boolean isToCopy) {
  Page showing(String heading, Function<Canvas, Text> other) {
    return new Page(heading, other, news, isToCopy);
  }

  Page withNews(Text other) {
    return new Page(title, picture, other, false);
  }
}
