package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Clue;
import arcade.lingo.internal.classic.Knowledge;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays one move on a working copy of a position, and notes its events. Its steps are "guess a
 * word", which every format shares.
 */
public final class Referee {
  final LingoDeal deal;
  final List<Seat> seats;
  int mover;
  Position.Due due;
  Round round;
  Optional<Handover> handover;

  private final Spelling spelling;
  private final Position before;
  private final List<Outcome.Moment> moments = new ArrayList<>();
  private List<Round> past;

  private Referee(LingoDeal deal, Spelling spelling, Position before) {
    this.deal = deal;
    this.spelling = spelling;
    this.before = before;
    seats = new ArrayList<>(before.seats());
    mover = before.mover();
    due = before.due();
    round = before.round();
    past = before.past();
    handover = before.handover();
  }

  /** The position before the first move. */
  public static Position start(LingoDeal deal, Spelling spelling) {
    if (deal.words().isEmpty()) {
      return Final.start(deal, spelling, Optional.empty());
    }
    List<Hopper> show = deal.show();
    return new Position(
        show == null ? Format.CLASSIC : Format.SHOW,
        deal.options(),
        show == null ? Classic.seats(deal) : Show.seats(deal, show),
        0,
        Position.Due.GUESS,
        Round.of(Knowledge.of(spelling.known(deal.words().get(0)))),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  /**
   * Plays a move.
   *
   * @throws IllegalArgumentException if it can't be played here
   */
  public static Outcome play(LingoDeal deal, Spelling spelling, Position position, Move move) {
    Referee game = new Referee(deal, spelling, position);
    switch (position.format()) {
      case CLASSIC -> Classic.play(game, move);
      case SHOW -> Show.play(game, move);
      case FINAL -> Final.play(game, move);
    }
    Position next = game.position();
    if (next.isOver() && next.format() != Format.FINAL && deal.finalRound() != null) {
      next = Final.start(deal, spelling, Optional.of(next));
      game.moments.add(new Outcome.Moment(new Event.FinalStarted(), next));
    }
    return new Outcome(next, List.copyOf(game.moments));
  }

  /** A guess gets feedback, and a slip gets none. Each uses a row. */
  void useRow(Move move) {
    Round.Row row = new Round.Row(mover, move, known());
    if (move instanceof Move.Guess guess) {
      Clue clue = Clue.of(secret(), guess.word());
      round = round.with(row, known().and(clue));
      emit(new Event.Guessed(clue));
    } else if (move instanceof Move.Slip slip) {
      round = round.with(row, known().andSlip());
      emit(new Event.Slipped(slip));
    } else {
      throw new IllegalArgumentException(move + " is no guess");
    }
  }

  void hint(Move.Hint hint) {
    round = round.with(hint);
    emit(new Event.Hinted(hint));
  }

  void showWord() {
    round = round.showing(secret());
    emit(new Event.WordEnded(secret(), known().isSolved()));
  }

  void draw(int ball, List<Integer> among) {
    emit(new Event.HopperTurned());
    round = round.drawing(ball);
    replaceSeat(seat().taking(ball));
    emit(new Event.Drew(ball, among));
  }

  void passTurn() {
    mover = (mover + 1) % seats.size();
  }

  void nextWord() {
    past = plus(past, round);
    round =
        Round.of(before.format() == Format.FINAL ? Final.given(secret()) : Knowledge.of(secret()));
    due = Position.Due.GUESS;
    emit(new Event.WordStarted());
  }

  void end() {
    due = Position.Due.NOTHING;
    emit(new Event.Ended());
  }

  void emit(Event event) {
    moments.add(new Outcome.Moment(event, position()));
  }

  Position position() {
    return new Position(
        before.format(),
        before.options(),
        List.copyOf(seats),
        mover,
        due,
        round,
        past,
        handover,
        before.game());
  }

  Word secret() {
    return spelling.known(deal.secret(position()));
  }

  Knowledge known() {
    return round.known();
  }

  Seat seat() {
    return seats.get(mover);
  }

  void replaceSeat(Seat changed) {
    seats.set(mover, changed);
  }

  static <T> List<T> plus(List<T> list, T last) {
    return ImmutableList.<T>builder().addAll(list).add(last).build();
  }
}
