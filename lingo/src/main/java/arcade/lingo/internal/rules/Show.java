package arcade.lingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.lingo.internal.classic.Knowledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The show: the seat in control guesses, a slip passes control, and a solved word draws balls. */
public final class Show {
  /** A draw that lasts through so many more words goes to a count of the words solved. */
  public static final int PLAY_OFF_WORDS = 3;

  private static final int WORD_POINTS = 25;
  private static final int LINGO_POINTS = 50;
  private static final int BALLS = 2;

  private Show() {}

  /** Whether points count double, as they do after the first half of the words, rounded up. */
  public static boolean isDoubled(Position position) {
    return position.word() >= (position.words() + 1) / 2;
  }

  /** Whether the latest word is one of a play-off. */
  public static boolean isPlayOff(Position position) {
    return position.word() >= position.words();
  }

  static List<Seat> seats(LingoDeal deal, List<Hopper> hoppers) {
    List<Seat> seats = new ArrayList<>();
    for (DealtBoard dealt : deal.hands()) {
      seats.add(
          new Seat(dealt.player(), hoppers.get(seats.size()).startingBoard(), 0, seats.size()));
    }
    return seats;
  }

  static void play(Referee game, Move move) {
    if (game.due == Position.Due.PICK) {
      pick(game, move);
      return;
    }
    game.useRow(move);
    if (game.known().isSolved() || game.known().rowsUsed() > Knowledge.GUESSES) {
      endWord(game);
    } else if (move instanceof Move.Slip slip) {
      takeOver(game, Handover.Cause.SLIP, Optional.of(slip));
    } else if (game.known().rowsUsed() == Knowledge.GUESSES) {
      takeOver(game, Handover.Cause.FIFTH_ROW, Optional.empty());
    }
  }

  /** The most points wins; with a tiebreak, then more words solved. */
  static Comparator<Integer> ranking(Position end) {
    Comparator<Integer> byPoints = Comparator.comparingInt(end::score);
    return end.options().tiebreak() ? byPoints.thenComparingInt(end::solved) : byPoints;
  }

  private static void takeOver(Referee game, Handover.Cause cause, Optional<Move.Slip> slip) {
    passControl(game, cause, slip);
    Knowledge before = game.known();
    game.round = game.round.knowing(before.andBonus(game.secret()));
    game.emit(new Event.TookOver(!game.known().equals(before)));
  }

  private static void endWord(Referee game) {
    game.showWord();
    game.handover = Optional.empty();
    if (game.known().isSolved()) {
      score(game, WORD_POINTS);
    }
    if (game.known().isSolved() && !isPlayOff(game.position())) {
      game.due = Position.Due.PICK;
      drawBalls(game);
    } else {
      nextWord(game);
    }
  }

  /** Draws until two balls are out, or one ends the draw, or the wild one needs a number. */
  private static void drawBalls(Referee game) {
    boolean goesOn = true;
    while (goesOn && game.round.balls().size() < BALLS) {
      List<Integer> hopper = new ArrayList<>(hoppers(game).get(game.seat().dealt()).balls());
      game.seat().out().forEach(hopper::remove);
      int ball = hopper.get(0);
      game.draw(ball, hopper.stream().sorted().toList());
      if (ball == Hopper.WILD) {
        return;
      }
      if (ball == Hopper.RED) {
        passControl(game, Handover.Cause.RED_BALL, Optional.empty());
      }
      goesOn = ball != Hopper.RED && !settleLingo(game);
    }
    nextWord(game);
  }

  private static void pick(Referee game, Move move) {
    int number = move instanceof Move.Pick pick ? pick.number() : 0;
    checkArgument(game.seat().unmarked().contains(number), "%s can't be picked", move);
    game.replaceSeat(game.seat().taking(number));
    game.emit(new Event.Picked(number));
    if (settleLingo(game)) {
      nextWord(game);
    } else {
      drawBalls(game);
    }
  }

  /** A complete line scores, brings a new board and passes control. Says whether there was one. */
  private static boolean settleLingo(Referee game) {
    if (game.seat().lingos() == 0) {
      return false;
    }
    game.emit(new Event.Lingo());
    score(game, LINGO_POINTS);
    int next = game.seats.stream().mapToInt(Seat::dealt).max().orElseThrow() + 1;
    game.replaceSeat(
        new Seat(
            game.seat().player(),
            hoppers(game).get(next).startingBoard(),
            game.seat().points(),
            next));
    game.emit(new Event.BoardReplaced());
    passControl(game, Handover.Cause.LINGO, Optional.empty());
    return true;
  }

  private static void nextWord(Referee game) {
    game.emit(new Event.Scored());
    Position done = game.position();
    int next = done.word() + 1;
    int spare = game.deal.playOff() == null ? 0 : game.deal.playOff().size();
    if (next >= done.words() && (next == done.words() + spare || done.topScorers().size() == 1)) {
      game.end();
      return;
    }
    if (next == done.words()) {
      game.emit(new Event.PlayOffStarted());
      skipTrailingSeats(game);
    } else if (next == (done.words() + 1) / 2) {
      game.emit(new Event.PointsDoubled());
    }
    game.nextWord();
  }

  private static void passControl(Referee game, Handover.Cause cause, Optional<Move.Slip> slip) {
    game.handover = Optional.of(new Handover(game.mover, cause, slip));
    game.passTurn();
    if (isPlayOff(game.position())) {
      skipTrailingSeats(game);
    }
  }

  /** Only those who share the lead take part in a play-off. */
  private static void skipTrailingSeats(Referee game) {
    while (!game.position().topScorers().contains(game.mover)) {
      game.passTurn();
    }
  }

  private static void score(Referee game, int points) {
    game.replaceSeat(game.seat().scoring(isDoubled(game.position()) ? 2 * points : points));
  }

  private static List<Hopper> hoppers(Referee game) {
    return requireNonNull(game.deal.show());
  }
}
