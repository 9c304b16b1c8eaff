package arcade.internal.frontend.live;

import arcade.spi.Canvas;
import arcade.spi.Scrolling;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.function.Function;

/**
 * What a live screen shows above its prompt.
 *
 * @param scrolls whether a picture that is too tall is scrolled
 * @param news what has been said since the last line was entered
 * @param isToCopy whether the news's long lines are left for the terminal to wrap
 */
record Page(
    String title, Function<Canvas, Text> picture, boolean scrolls, Text news, boolean isToCopy) {
  /** A page of news alone. */
  static Page of(String title, Text news, boolean isToCopy) {
    return new Page(title, canvas -> Text.EMPTY, false, news, isToCopy);
  }

  Page showing(String heading, View view) {
    return new Page(heading, view::screen, Scrolling.scrolls(view), news, isToCopy);
  }

  Page withNews(Text other) {
    return new Page(title, picture, scrolls, other, false);
  }
}
