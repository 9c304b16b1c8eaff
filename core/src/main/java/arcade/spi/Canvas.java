package arcade.spi;

import java.util.List;
import java.util.function.Function;

/**
 * All that a screen depends on besides its view.
 *
 * @param width the columns that the picture may take
 * @param height the lines that it may take
 * @param typed what has been typed at the prompt so far
 * @param pointed the cell of a {@link Keypad} that the arrows have reached; -1 for none
 */
public record Canvas(int width, int height, String typed, int pointed) {
  /** The room in a window of 80 columns by 24 lines. */
  public static final Canvas USUAL = new Canvas(80, 18);

  /** Room, with nothing typed. */
  public Canvas(int width, int height) {
    this(width, height, "", -1);
  }

  /** Whether a picture fits. */
  public boolean fits(Text picture) {
    return picture.height() <= height && picture.width() <= width;
  }

  /** Draws the options in turn, and gives the first picture that fits, or else the last. */
  public <T> Text firstFitting(List<T> options, Function<T, Text> draw) {
    Text picture = Text.EMPTY;
    for (T option : options) {
      picture = draw.apply(option);
      if (fits(picture)) {
        break;
      }
    }
    return picture;
  }

  /** What is left when so many columns and lines are taken. */
  public Canvas less(int columns, int lines) {
    return new Canvas(width - columns, height - lines, typed, pointed);
  }
}
