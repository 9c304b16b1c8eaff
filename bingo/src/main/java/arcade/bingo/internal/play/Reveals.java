package arcade.bingo.internal.play;

import arcade.spi.Banner;
import arcade.spi.Scene;
import arcade.spi.Style;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.stream.Stream;

/** The moments of a game on a terminal. */
final class Reveals {
  private static final int BEAT_MILLISECONDS = 200;
  private static final int FLASH_MILLISECONDS = 300;

  private Reveals() {}

  /** The letter comes before the number. No other number shows, which a room might mark. */
  static List<Scene> drawing(CallerView before, String label) {
    String letter = CharMatcher.inRange('A', 'Z').retainFrom(label);
    return Stream.of(".", "..", "...", letter + "?")
        .map(shown -> Scene.of(BEAT_MILLISECONDS, canvas -> before.screen(shown, canvas)))
        .toList();
  }

  /** The word BINGO flashes across the window. */
  static List<Scene> bingo() {
    return Stream.of(Style.COMPLETE, Style.HEADING, Style.COMPLETE)
        .map(style -> Scene.of(FLASH_MILLISECONDS, canvas -> Banner.of(style, " Bingo! ", canvas)))
        .toList();
  }
}
