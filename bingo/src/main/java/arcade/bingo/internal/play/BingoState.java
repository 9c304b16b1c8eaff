package arcade.bingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.spi.Input;
import arcade.spi.Scene;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A moment of a game, and the moves that lead on from it.
 *
 * @param draws the order of the balls; none when the host calls them
 */
record BingoState(CallerView view, List<Integer> draws) implements State<CallerView> {
  @Override
  public List<String> participants() {
    return view.set().named().mapToObj(view.set()::holder).toList();
  }

  @Override
  public Status status() {
    if (view.isOver()) {
      return BingoResult.of(view);
    }
    return new Status.Turn(
        0, draws.isEmpty() ? "Game Host call (0 to exit): " : "Enter draws a ball (0 to exit): ");
  }

  @Override
  public List<String> split(String line) {
    return reader().split(line);
  }

  @Override
  public Input read(String typed) {
    return reader().read(typed);
  }

  @Override
  public boolean allowsUndo() {
    return true;
  }

  @Override
  public Step apply(String move) {
    checkArgument(
        read(draws.isEmpty() || move.startsWith(":") ? move : "") instanceof Input.Move legal
            && legal.notation().equals(move),
        "%s can't be played here",
        move);
    if (move.equals(CallReader.NEXT)) {
      Announcer announcer = new Announcer(view);
      announcer.endStage(List.of());
      return step(announcer, false);
    }
    return move.startsWith(CallReader.CHECK)
        ? check(reader().cardsOf(move))
        : call(CallReader.ballOf(move));
  }

  private Step call(int ball) {
    Announcer announcer = new Announcer(view.calling(ball));
    CallerView called = announcer.view();
    if (!draws.isEmpty()) {
      announcer.say(
          Text.of("Call " + called.calls().count() + ": " + called.label(called.calls().count())));
    }
    if (!view.claims()) {
      announcer.announceWinners();
    }
    if (called.calls().count() == view.set().balls().count()) {
      announcer.settleAtLastBall();
    }
    return step(announcer, true);
  }

  private Step check(List<Integer> indexes) {
    List<Claim> claims = indexes.stream().map(index -> Claim.check(view, index)).toList();
    Announcer announcer = new Announcer(view);
    announcer.say(Claim.report(view, claims));
    announcer.endStage(claims.stream().filter(Claim::holds).map(Claim::index).toList());
    return step(announcer, false);
  }

  private Step step(Announcer announcer, boolean isCall) {
    CallerView next = announcer.view();
    List<Scene> reveal = new ArrayList<>();
    if (isCall && !draws.isEmpty()) {
      reveal.addAll(Reveals.drawing(view, next.label(next.calls().count())));
    }
    if (next.winners().stream().skip(view.winners().size()).anyMatch(cards -> !cards.isEmpty())) {
      reveal.addAll(Reveals.bingo());
    }
    Text position = isCall ? next.plain() : Text.EMPTY;
    return new Step(
            new BingoState(next, draws), announcer.news(), position.above(announcer.transcript()))
        .revealing(reveal);
  }

  private CallReader reader() {
    return new CallReader(view, draws);
  }
}
