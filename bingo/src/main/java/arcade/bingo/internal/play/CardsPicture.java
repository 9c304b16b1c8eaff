package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Stage;
import arcade.spi.Board;
import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Shows the cards themselves, for a game of up to four. */
final class CardsPicture {
  private CardsPicture() {}

  static Text plain(Hall hall) {
    List<Text> blocks = new ArrayList<>();
    for (int index = 0; index < hall.set().cards().size(); index++) {
      blocks.add(plainCard(hall, index).above(Text.BLANK));
    }
    boolean usual = hall.stages().size() == 1 && hall.stage().name().equals(Stage.LINE.name());
    return usual || hall.isOver()
        ? Text.stack(blocks)
        : Text.stack(blocks).above(hall.patternLine());
  }

  static Text plainCard(Hall hall, int index) {
    return Text.of(hall.set().heading(index)).above(hall.board(index).plain());
  }

  static Text screen(Hall hall) {
    boolean narrow = hall.set().cards().size() > 3;
    int pitch = narrow ? 20 : 26;
    List<Text> cards = new ArrayList<>();
    for (int index = 0; index < hall.set().cards().size(); index++) {
      Board board = hall.board(index);
      int newest =
          hall.calls().count() == 0
              ? 0
              : board.cellOf(hall.calls().balls().get(hall.calls().count() - 1));
      cards.add(
          Text.of(Style.HEADING, " " + Ascii.truncate(hall.set().holder(index), pitch - 3, "..."))
              .above(hall.set().balls().areLettered() ? letters(narrow) : Text.EMPTY)
              .above(board.screen(newest, hall.stage().masks(), narrow)));
    }
    return Text.columns(pitch, cards).above(Text.BLANK).above(Flashboard.facts(hall));
  }

  private static Text letters(boolean narrow) {
    return Text.of(Style.MUTED, Balls.LETTERS.replaceAll("\\w", narrow ? "  $0" : "  $0 "));
  }
}
