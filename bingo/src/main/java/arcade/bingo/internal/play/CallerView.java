package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Item;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.spi.Board;
import arcade.spi.Canvas;
import arcade.spi.Layout;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that the caller may see, which is all but the balls to come.
 *
 * @param winners for each stage that has ended, the indexes of the cards that won it
 * @param evening the prizes so far, this game's too
 * @param checked the indexes of the cards whose check has just ended a stage
 */
record CallerView(
    CardSet set,
    List<WinningPattern> stages,
    boolean claims,
    Calls calls,
    List<List<Integer>> winners,
    Evening evening,
    List<Integer> checked)
    implements View {
  private static final int MOST_CARDS_SHOWN = 4;

  @Override
  public Text plain() {
    if (set.balls().areItems()) {
      return CluePicture.plain(this);
    }
    return showsCards() ? CardsPicture.plain(this) : Flashboard.plain(this);
  }

  @Override
  public Text screen(Canvas canvas) {
    if (!isOver() || set.kind() == CardSet.Kind.CLASSIC) {
      return position(canvas);
    }
    Text prizes = Layout.cut(evening.list(Math.max(2, canvas.height() / 5)), canvas.width());
    Text both =
        Layout.column(List.of(position(canvas.less(0, prizes.height() + 1)), Text.BLANK, prizes));
    return canvas.fits(both) ? both : position(canvas);
  }

  private Text position(Canvas canvas) {
    if (!checked.isEmpty()) {
      return new CheckPicture(beforeLastPrize(), checked).screen(canvas);
    }
    return set.balls().areItems()
        ? CluePicture.screen(this, canvas)
        : screen(calls.count() == 0 ? "" : label(calls.count()), canvas);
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

  /** Whether a stage of this game has ended since the last call. */
  boolean isAtPrize() {
    return !winners.isEmpty()
        && evening.prizes().get(evening.prizes().size() - 1).call() == calls.count();
  }

  CallerView checking(List<Integer> indexes) {
    return new CallerView(set, stages, claims, calls, winners, evening, indexes);
  }

  /** This view while the last stage that ended was still open. */
  CallerView beforeLastPrize() {
    return atStage(winners.size() - 1);
  }

  /** This view as if an earlier stage were in play. */
  CallerView atStage(int stage) {
    return new CallerView(set, stages, claims, calls, winners.subList(0, stage), evening, checked);
  }

  /**
   * Those of some cards that are complete for a stage which others have won since the last call.
   */
  List<Integer> lateWinners(int stage, List<Integer> indexes) {
    List<Integer> paid = winners.get(stage);
    return paid.isEmpty() || evening.prizes().get(prizeIndex(stage)).call() != calls.count()
        ? List.of()
        : indexes.stream()
            .filter(index -> !paid.contains(index) && Claim.check(atStage(stage), index).holds())
            .toList();
  }

  /** This view with more winners of a stage that has ended. */
  CallerView sharing(int stage, List<Integer> late) {
    List<List<Integer>> ended = new ArrayList<>(winners);
    ended.set(stage, Stream.concat(winners.get(stage).stream(), late.stream()).toList());
    return new CallerView(
        set,
        stages,
        claims,
        calls,
        ended,
        evening.sharing(prizeIndex(stage), Lists.transform(late, set::holder)),
        checked);
  }

  private int prizeIndex(int stage) {
    return evening.prizes().size() - winners.size() + stage;
  }

  boolean isOver() {
    return winners.size() == stages.size();
  }

  /** The stage in play; once the game is over, its last. */
  WinningPattern stage() {
    return stages.get(Math.min(winners.size(), stages.size() - 1));
  }

  CallerView calling(int ball) {
    return new CallerView(set, stages, claims, calls.and(ball), winners, evening, List.of());
  }

  CallerView endingStage(List<Integer> cards) {
    List<List<Integer>> ended = new ArrayList<>(winners);
    ended.add(cards);
    List<String> names = cards.stream().map(set::holder).toList();
    Evening later =
        evening.awarding(stage().name(), calls.count(), names, ended.size() == stages.size());
    return new CallerView(set, stages, claims, calls, ended, later, List.of());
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

  /** A call, counted from 1, with its answer unless that is still being held back. */
  String told(int call) {
    Item item = set.balls().item(calls.balls().get(call - 1));
    return call == calls.count() && !isOver() ? item.clue() : item.answered();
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
    int game = evening.games() + (isOver() ? 0 : 1);
    return (game > 1 ? "Game " + game + ". " : "")
        + "Called: "
        + calls.count()
        + " of "
        + set.balls().count();
  }

  String lastFiveLine() {
    StringBuilder line = new StringBuilder("Last five:");
    for (int call = calls.count(); call > Math.max(0, calls.count() - 5); call--) {
      line.append(' ').append(label(call));
    }
    return line.toString();
  }
}
