package arcade.lingo.internal.view;

import static arcade.lingo.internal.Catalogue.message;

import arcade.lingo.internal.words.Word;
import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Scene;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;

/** The moments of a game, each of a second at most. */
final class Scenes {
  private static final int TURNING_MILLISECONDS = 700;
  private static final int MOMENT_MILLISECONDS = 900;

  /** How long each number stays on a rolling ball, which slows down. */
  private static final List<Integer> ROLL = List.of(50, 60, 80, 110, 150);

  private static final int BALL_MILLISECONDS = 550;

  private Scenes() {}

  /** The tiles of the newest guess turn over, one by one. */
  static List<Scene> turning(PlayScreen screen) {
    List<Scene> scenes = new ArrayList<>();
    int length = screen.grid().known().length();
    for (int turned = 0; turned <= length; turned++) {
      PlayScreen partly = screen.with(screen.grid().turning(turned));
      scenes.add(Scene.of(TURNING_MILLISECONDS / (length + 1), partly::draw));
    }
    return scenes;
  }

  /** The word is shown, under "Solved!" or "Missed". */
  static Scene outcome(Word word, boolean solved) {
    return Scene.of(
        MOMENT_MILLISECONDS,
        canvas -> {
          Canvas half = canvas.less(0, canvas.height() / 2 + 1);
          Style style = solved ? Style.RIGHT_PLACE : Style.HEADING;
          Text tiles =
              half.firstFitting(List.of(LetterTile.values()), size -> row(word, style, size));
          Text banner =
              Banner.of(Style.HEADING, message(solved ? "banner.solved" : "banner.missed"), half);
          return Layout.column(List.of(banner, Text.BLANK, tiles));
        });
  }

  /** The balls of a hopper roll by, ever slower, until one comes to rest and has its effect. */
  static List<Scene> ball(PlayScreen before, PlayScreen after, List<Ball> hopper, Ball drawn) {
    List<Scene> scenes = new ArrayList<>();
    for (int i = 0; i < ROLL.size(); i++) {
      Ball passing = hopper.get((hopper.indexOf(drawn) + 3 + 7 * i) % hopper.size());
      // A number is grey until it has been drawn, so that nobody takes it for the result.
      Style style = passing.style() == Style.MARKED ? Style.ABSENT : passing.style();
      scenes.add(ball(ROLL.get(i), before, new Ball(style, passing.label())));
    }
    scenes.add(ball(BALL_MILLISECONDS, after, drawn));
    return scenes;
  }

  /** A word or two fill the window, above a line that explains them. */
  static Scene announcement(String headline, String line) {
    return Scene.of(MOMENT_MILLISECONDS, canvas -> headline(Style.HEADING, headline, line, canvas));
  }

  private static Text headline(Style style, String headline, String line, Canvas canvas) {
    Text below = Layout.wrapped(Text.of(Style.HEADING, line), canvas.width());
    return Layout.column(
        List.of(Banner.of(style, headline, canvas.less(0, below.height() + 1)), Text.BLANK, below));
  }

  /** The word LINGO flashes across the window. */
  static List<Scene> lingo(String name) {
    List<Scene> scenes = new ArrayList<>();
    for (Style style : List.of(Style.COMPLETE, Style.HEADING, Style.COMPLETE)) {
      scenes.add(
          Scene.of(
              MOMENT_MILLISECONDS / 3,
              canvas -> headline(style, " " + message("banner.lingo") + " ", name, canvas)));
    }
    return scenes;
  }

  private static Scene ball(int milliseconds, PlayScreen screen, Ball ball) {
    return Scene.of(milliseconds, canvas -> screen.drawAround(canvas, ball::draw));
  }

  static Text row(Word word, Style style, LetterTile size) {
    return Layout.row(
        size == LetterTile.LINE ? 0 : 1,
        Lists.transform(word.letters(), letter -> size.draw(style, letter.tile())));
  }
}
