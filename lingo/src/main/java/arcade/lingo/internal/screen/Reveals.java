package arcade.lingo.internal.screen;

import arcade.lingo.internal.clues.Word;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Scene;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tile;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** The moments of a game, each of a second at most. */
public final class Reveals {
  private static final int TURNING_MILLISECONDS = 700;
  private static final int MOMENT_MILLISECONDS = 900;

  /** How long each number stays on a rolling ball, which slows down. */
  private static final List<Integer> ROLL = List.of(50, 60, 80, 110, 150);

  private static final int BALL_MILLISECONDS = 550;

  private Reveals() {}

  /** The tiles of the newest guess turn over, one by one. */
  public static List<Scene> turning(Studio studio) {
    List<Scene> scenes = new ArrayList<>();
    int length = studio.grid().known().length();
    for (int turned = 0; turned <= length; turned++) {
      Studio partly = studio.with(studio.grid().turning(turned));
      scenes.add(Scene.of(TURNING_MILLISECONDS / (length + 1), partly::draw));
    }
    return scenes;
  }

  /** The word is shown, under "Solved!" or "Missed". */
  public static Scene outcome(Word word, boolean solved) {
    return Scene.of(
        MOMENT_MILLISECONDS,
        canvas -> {
          Canvas half = canvas.less(0, canvas.height() / 2 + 1);
          Style style = solved ? Style.RIGHT_PLACE : Style.HEADING;
          Text tiles = half.firstFitting(Plan.TILES, size -> row(word, style, size));
          Text banner = Banner.of(Style.HEADING, solved ? "Solved!" : "Missed", half);
          return Layout.column(List.of(banner, Text.BLANK, tiles));
        });
  }

  /**
   * A ball rolls, and comes to rest on its number, which is then marked.
   *
   * @param hopper the numbers that it could have been
   */
  public static List<Scene> ball(Studio before, Studio after, List<Integer> hopper, int number) {
    List<Scene> scenes = new ArrayList<>();
    for (int i = 0; i < ROLL.size(); i++) {
      String passing = hopper.get((number + 7 * i) % hopper.size()).toString();
      scenes.add(ball(ROLL.get(i), before, Style.ABSENT, passing));
    }
    scenes.add(ball(BALL_MILLISECONDS, after, Style.MARKED, Integer.toString(number)));
    return scenes;
  }

  /** The word LINGO flashes across the window. */
  public static List<Scene> lingo(String name) {
    List<Scene> scenes = new ArrayList<>();
    for (Style style : List.of(Style.COMPLETE, Style.HEADING, Style.COMPLETE)) {
      scenes.add(
          Scene.of(
              MOMENT_MILLISECONDS / 3,
              canvas ->
                  Layout.column(
                      List.of(
                          Banner.of(style, " Lingo! ", canvas.less(0, 2)),
                          Text.BLANK,
                          Layout.cut(Text.of(Style.HEADING, name), canvas.width())))));
    }
    return scenes;
  }

  private static Scene ball(int milliseconds, Studio studio, Style style, String label) {
    return Scene.of(
        milliseconds, canvas -> studio.drawAround(canvas, box -> Ball.draw(style, label, box)));
  }

  private static Text row(Word word, Style style, Tile size) {
    return Layout.row(
        size == Tile.LINE ? 0 : 1,
        Lists.transform(word.letters(), letter -> size.draw(style, letter.tile(), 1)));
  }
}
