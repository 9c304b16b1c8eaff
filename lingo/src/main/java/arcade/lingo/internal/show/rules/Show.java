package arcade.lingo.internal.show.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.classic.DealtBoard;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.rules.Event;
import arcade.lingo.internal.rules.Format;
import arcade.lingo.internal.rules.Handover;
import arcade.lingo.internal.rules.Hopper;
import arcade.lingo.internal.rules.LingoDeal;
import arcade.lingo.internal.rules.Move;
import arcade.lingo.internal.rules.Position;
import arcade.lingo.internal.rules.Referee;
import arcade.lingo.internal.rules.Seat;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The show: the seat in control guesses, a slip passes control, and a solved word draws balls. */
public record Show() implements Format {
  /** A draw that lasts through so many more words goes to a count of the words solved. */
  public static final int PLAY_OFF_WORDS = 3;

  private static final int WORD_POINTS = 25;
  private static final int LINGO_POINTS = 50;
  private static final int BALLS = 2;

  /** Whether points count double, as they do after the first half of the words, rounded up. */
  public static boolean isDoubled(Position position) {
    return position.word() >= (position.words() + 1) / 2;
  }

  /** Whether the latest word is one of a play-off. */
  public static boolean isPlayOff(Position position) {
    return position.word() >= position.words();
  }

  /** The position before the first move. */
  public static Position start(LingoDeal deal, Spelling spelling) {
    List<Seat> seats = new ArrayList<>();
    for (DealtBoard dealt : deal.hands()) {
      Board board = requireNonNull(deal.show()).get(seats.size()).startingBoard();
      seats.add(new Seat(dealt.player(), board, 0, seats.size()));
    }
    return Referee.start(new Show(), deal, spelling, seats, Optional.empty());
  }

  /** What is known with a bonus letter: the leftmost that isn't, unless it is the only one. */
  public static Knowledge withBonus(Knowledge known, Word secret) {
    int[] unknown =
        IntStream.range(0, known.length())
            .filter(place -> known.letterAt(place).isEmpty())
            .toArray();
    return unknown.length > 1 ? known.giving(unknown[0], secret) : known;
  }

  @Override
  public int score(Position position, int seat) {
    return position.seats().get(seat).points();
  }

  @Override
  public boolean punishesSlips() {
    return true;
  }

  @Override
  public void play(Referee game, Move move) {
    if (game.position().due() == Position.Due.PICK) {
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
  @Override
  public Comparator<Integer> ranking(Position end) {
    Comparator<Integer> byPoints = Comparator.comparingInt(end::score);
    return end.options().tiebreak() ? byPoints.thenComparingInt(end::solved) : byPoints;
  }

  private static void takeOver(Referee game, Handover.Cause cause, Optional<Move.Slip> slip) {
    passControl(game, cause, slip);
    Knowledge before = game.known();
    game.tell(withBonus(before, game.secret()));
    game.emit(new Event.TookOver(!game.known().equals(before)));
  }

  private static void endWord(Referee game) {
    game.showWord();
    if (game.known().isSolved()) {
      award(game, WORD_POINTS);
    }
    if (game.known().isSolved() && !isPlayOff(game.position())) {
      game.await(Position.Due.PICK);
      drawBalls(game);
    } else {
      nextWord(game);
    }
  }

  /** Draws until two balls are out, or one ends the draw, or the wild one needs a number. */
  private static void drawBalls(Referee game) {
    boolean goesOn = true;
    while (goesOn && game.position().round().balls().size() < BALLS) {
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
    award(game, LINGO_POINTS);
    int next = game.position().seats().stream().mapToInt(Seat::dealt).max().orElseThrow() + 1;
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
    int spare = game.deal().playOff() == null ? 0 : game.deal().playOff().size();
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
    game.handOver(cause, slip);
    if (isPlayOff(game.position())) {
      skipTrailingSeats(game);
    }
  }

  /** Only those who share the lead take part in a play-off. */
  private static void skipTrailingSeats(Referee game) {
    while (!game.position().topScorers().contains(game.position().mover())) {
      game.passTurn();
    }
  }

  private static void award(Referee game, int points) {
    game.replaceSeat(game.seat().scoring(isDoubled(game.position()) ? 2 * points : points));
  }

  private static List<Hopper> hoppers(Referee game) {
    return requireNonNull(game.deal().show());
  }
}
