package arcade.bingo.internal.play;

import arcade.spi.Banner;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** Shows a game of items: the clue large, and no answer until the next call. */
final class CluePicture {
  private static final int MOST_LINES = 4;
  private static final int MOST_ANSWERS = 5;

  private CluePicture() {}

  static Text plain(CallerView view) {
    int calls = view.calls().count();
    Text before = calls < 2 ? Text.EMPTY : Text.of("Before: " + view.told(calls - 1));
    return Text.of(facts(view)).above(before);
  }

  static Text screen(CallerView view, Canvas canvas) {
    int calls = view.calls().count();
    int answers = Math.min(MOST_ANSWERS, canvas.height() / 4);
    Text under = Text.of(Style.MUTED, facts(view));
    for (int call = calls - 1; call > calls - 1 - answers; call--) {
      under =
          under.above(
              call > 0
                  ? Text.of(call == calls - 1 ? Style.HEADING : Style.PLAIN, view.told(call))
                  : Text.BLANK);
    }
    Text pattern = PatternPicture.of(view.stage(), new Canvas(canvas.width(), under.height()));
    int width = canvas.width() - pattern.width() - 2;
    Text foot = Layout.row(2, List.of(Layout.cut(under, width), pattern));
    Canvas room = canvas.less(0, foot.height() + 1);
    String clue = calls == 0 ? "Eyes down" : view.told(calls).replace('→', '=');
    Text large = Layout.centred(large(clue, room), room.width(), room.height());
    Text whole = Layout.column(List.of(large, Text.BLANK, foot));
    return canvas.fits(whole) ? whole : Text.wrapped(clue, canvas.width());
  }

  private static String facts(CallerView view) {
    return view.set().origin() + ". " + view.countLine() + ". " + view.patternLine();
  }

  /** The clue in the largest type that any way of breaking it allows. */
  private static Text large(String clue, Canvas room) {
    Text best = Layout.wrapped(Text.of(Style.HEADING, clue), room.width());
    int tallest = 1;
    for (int count = 1; count <= MOST_LINES; count++) {
      List<String> lines =
          WordUtils.wrap(clue, clue.length() / count + 2, "\n", false).lines().toList();
      Canvas share = new Canvas(room.width(), (room.height() + 1) / lines.size() - 1);
      int height = lines.stream().mapToInt(line -> bannerHeight(line, share)).min().orElseThrow();
      if (height > tallest) {
        tallest = height;
        List<Text> banners = new ArrayList<>();
        for (String line : lines) {
          banners.add(Text.BLANK);
          banners.add(Banner.of(Style.HEADING, line, new Canvas(room.width(), height)));
        }
        best = Layout.column(banners.subList(1, banners.size()));
      }
    }
    return best;
  }

  /** Zero where there is no large type for the line. */
  private static int bannerHeight(String line, Canvas room) {
    Text banner = Banner.of(Style.HEADING, line, room);
    return CharMatcher.anyOf("█▀▄").matchesAnyOf(banner.toString()) ? banner.height() : 0;
  }
}
