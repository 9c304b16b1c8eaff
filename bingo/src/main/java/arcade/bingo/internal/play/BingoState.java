package arcade.bingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.bingo.internal.cards.Balls;
import arcade.spi.Allowance;
import arcade.spi.Input;
import arcade.spi.Scene;
import arcade.spi.State;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Text;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A moment of a game, and the moves that lead on from it.
 *
 * @param draws the order of the balls; none when the host calls them
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param dealtEvery the pace that the game began with
 */
record BingoState(CallerView view, List<Integer> draws, int every, int dealtEvery)
    implements State<CallerView> {
  @Override
  public List<String> participants() {
    return view.set().named().mapToObj(view.set()::holder).toList();
  }

  @Override
  public Status status() {
    if (view.isOver()) {
      return BingoResult.of(view);
    }
    if (view.set().balls().areItems()) {
      return new Status.Turn(
          0,
          draws.isEmpty()
              ? "Game Host call (:quit to exit): "
              : "Enter draws an item (0 to exit): ");
    }
    return new Status.Turn(
        0, draws.isEmpty() ? "Game Host call (0 to exit): " : "Enter draws a ball (0 to exit): ");
  }

  /** After a prize, the next ball waits for the host. */
  @Override
  public Optional<Allowance> allowance() {
    if (every == 0 || view.isOver() || !(read("") instanceof Input.Move next)) {
      return Optional.empty();
    }
    String purpose = "call " + view.calls().count() + ", every " + every;
    return Optional.of(
        new Allowance(
            purpose,
            Duration.ofSeconds(every),
            next.notation(),
            view.isAtPrize(),
            Optional.empty(),
            true));
  }

  @Override
  public Optional<Input> readAfterwards(String typed) {
    return typed.startsWith(":") ? Optional.of(reader().read(typed)) : Optional.empty();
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
    checkArgument(isLegal(move), "%s can't be played here", move);
    if (move.equals(Commands.NEXT)) {
      Announcer announcer = new Announcer(view);
      announcer.endStage(List.of());
      return step(announcer, false);
    }
    if (move.startsWith(Commands.EVERY)) {
      int seconds = Integer.parseInt(move.substring(Commands.EVERY.length() + 1));
      Text said =
          Text.of(seconds == 0 ? "Only Enter draws now." : "A call every " + seconds + " s.");
      return new Step(
          new BingoState(view.checking(List.of()), draws, seconds, dealtEvery), said, said);
    }
    if (move.startsWith(Commands.SHARE)) {
      return share(reader().cardsOf(move));
    }
    return move.startsWith(Commands.CHECK)
        ? check(reader().cardsOf(move))
        : call(new BallReader(view).ballOf(move));
  }

  @Override
  public List<String> spellings(String move) {
    if (move.startsWith(":")) {
      return List.of(move.replace(Commands.SHARE, Commands.CHECK));
    }
    int ball = new BallReader(view).ballOf(move);
    return view.set().balls().areItems()
        ? List.of(move, view.set().balls().label(ball))
        : List.of(move, Integer.toString(ball), move.replaceFirst("(?<=[A-Z])", " "));
  }

  @Override
  public Map<String, String> changedSettings() {
    return draws.isEmpty() || every == dealtEvery
        ? Map.of()
        : Map.of("caller", "draw", "every", Integer.toString(every));
  }

  /** A ball is legal by its notation alone, however forgiving the reader of typed lines is. */
  private boolean isLegal(String move) {
    if (move.startsWith(Commands.CHECK + " ")) {
      return reader().cardsOf(move).stream().anyMatch(index -> Claim.check(view, index).holds());
    }
    if (move.startsWith(":")) {
      return read(spellings(move).get(0)).equals(new Input.Move(move));
    }
    int ball = new BallReader(view).ballOf(move);
    return draws.isEmpty() ? !view.calls().has(ball) : ball == draws.get(view.calls().count());
  }

  /**
   * The cards join each prize of this call that they are complete for, and may win the next too.
   */
  private Step share(List<Integer> indexes) {
    Announcer announcer = new Announcer(view);
    for (int stage = 0; stage < view.winners().size(); stage++) {
      List<Integer> late = view.lateWinners(stage, indexes);
      if (!late.isEmpty()) {
        announcer.print(new CheckPicture(view.atStage(stage), indexes).plain());
        announcer.share(stage, late);
      }
    }
    List<Integer> complete =
        indexes.stream().filter(index -> Claim.check(view, index).holds()).toList();
    if (!complete.isEmpty()) {
      announcer.endStage(complete);
    }
    announcer.show(indexes);
    return step(announcer, false);
  }

  private Step call(int ball) {
    Announcer announcer = new Announcer(view.calling(ball));
    CallerView called = announcer.view();
    Balls balls = view.set().balls();
    if (!draws.isEmpty() || balls.areItems()) {
      announcer.say(Text.of("Call " + called.calls().count() + ": " + balls.item(ball).clue()));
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
    announcer.print(Claim.report(view, claims));
    announcer.endStage(claims.stream().filter(Claim::holds).map(Claim::index).toList());
    announcer.show(indexes);
    return step(announcer, false);
  }

  private Step step(Announcer announcer, boolean isCall) {
    CallerView next = announcer.view();
    List<Scene> reveal = new ArrayList<>();
    if (isCall && !draws.isEmpty() && !view.set().balls().areItems()) {
      reveal.addAll(Reveals.drawing(view.checking(List.of()), next.label(next.calls().count())));
    }
    if (Iterables.size(Iterables.concat(next.winners()))
        > Iterables.size(Iterables.concat(view.winners()))) {
      reveal.addAll(Reveals.bingo());
    }
    Text position = isCall ? next.plain() : Text.EMPTY;
    return new Step(
            new BingoState(next, draws, every, dealtEvery),
            announcer.news(),
            position.above(announcer.transcript()))
        .revealing(reveal);
  }

  private CallReader reader() {
    return new CallReader(view, draws);
  }
}
