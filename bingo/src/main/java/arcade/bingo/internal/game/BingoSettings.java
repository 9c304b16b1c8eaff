package arcade.bingo.internal.game;

import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Settings;
import arcade.spi.Shape;
import java.util.List;

/**
 * What the settings say of how a game goes, read once.
 *
 * @param isDrawn whether the arcade draws the balls, as it does at any pace
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param claims whether winners must shout
 */
record BingoSettings(List<WinningPattern> stages, boolean isDrawn, int every, boolean claims) {
  private enum Caller {
    HOST,
    DRAW
  }

  /** Reads the settings, for cards of a shape. */
  static BingoSettings read(Settings settings, Shape shape) {
    int every = settings.get("every").number();
    return new BingoSettings(
        new Patterns(settings, shape).stages(),
        every > 0 || settings.get("caller").choice(Caller.class) == Caller.DRAW,
        every,
        settings.get("claims").isOn());
  }
}
