package arcade.spi;

import java.util.List;

/** A line in type that the back of a room can read. */
public final class Banner {
  private Banner() {}

  /**
   * The text in capitals, as large as fits. Where there is no room for that, or it has characters
   * besides Latin letters, figures and simple signs, it is ordinary text, wrapped.
   */
  public static Text of(Style style, String text, Canvas room) {
    List<String> least = Font.LARGE.draw(text, 1);
    int zoom =
        least.isEmpty() ? 0 : Math.min(room.width() / least.get(0).length(), 2 * room.height() / 7);
    return zoom > 0
        ? Text.of(style, String.join("\n", Font.LARGE.draw(text, zoom)))
        : Layout.wrapped(Text.of(style, text), room.width());
  }
}
