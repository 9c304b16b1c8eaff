package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Stage;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that the caller may see, which is all but the balls to come.
 *
 * @param winners for each stage that has ended, the indexes of the cards that won it
 */
record CallerView(
    CardSet set, List<Stage> stages, boolean claims, Calls calls, List<List<Integer>> winners)
    implements View {
  private static final int MOST_CARDS_SHOWN = 4;

  @Override
  public Text plain() {
    return showsCards() ? CardsPicture.plain(this) : Flashboard.plain(this);
  }

  @Override
  public Text screen(Canvas canvas) {
    return screen(calls.count() == 0 ? "" : label(calls.count()), canvas);
  }

  /** The screen with this where the ball is shown. */
  Text screen(String ball, Canvas canvas) {
    return showsCards()
        ? CardsPicture.screen(this, ball, canvas)
        : Flashboard.screen(this, ball, canvas);
  }

  boolean showsCards() {
    return !set.cards().isEmpty() && set.cards().size() <= MOST_CARDS_SHOWN;
  }

  boolean isOver() {
    return winners.size() == stages.size();
  }

  /** The stage in play; once the game is over, its last. */
  Stage stage() {
    return stages.get(Math.min(winners.size(), stages.size() - 1));
  }

  CallerView calling(int ball) {
    return new CallerView(set, stages, claims, calls.and(ball), winners);
  }

  CallerView endingStage(List<Integer> cards) {
    List<List<Integer>> ended = new ArrayList<>(winners);
    ended.add(cards);
    return new CallerView(set, stages, claims, calls, ended);
  }

  /** The indexes of the cards that have the pattern in play. */
  List<Integer> completeCards() {
    List<Integer> masks = stage().masks();
    List<Integer> complete = new ArrayList<>();
    for (int index = 0; index < set.cards().size(); index++) {
      if (!board(index).complete(masks).isEmpty()) {
        complete.add(index);
      }
    }
    return complete;
  }

  /** The marked board of the card at an index. */
  Board board(int index) {
    return calls.mark(set.cards().get(index));
  }

  /** The ball of a call, counted from 1, as it is called. */
  String label(int call) {
    return set.balls().label(calls.balls().get(call - 1));
  }

  String patternLine() {
    int number = Math.min(winners.size() + 1, stages.size());
    return "Pattern: "
        + stage().name()
        + (stages.size() == 1 ? "" : " (stage " + number + " of " + stages.size() + ")");
  }

  String countLine() {
    return "Called: " + calls.count() + " of " + set.balls().count();
  }

  String lastFiveLine() {
    StringBuilder line = new StringBuilder("Last five:");
    for (int call = calls.count(); call > Math.max(0, calls.count() - 5); call--) {
      line.append(' ').append(label(call));
    }
    return line.toString();
  }
}
