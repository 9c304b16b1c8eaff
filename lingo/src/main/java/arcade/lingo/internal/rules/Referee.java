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
 * Plays one move on a working copy of a position, and notes its events. Its steps are those of
 * "guess a word", and a {@link Format} says which are taken.
 */
public final class Referee {
  private final LingoDeal deal;
  private final Spelling spelling;
  private final Position before;
  private final List<Outcome.Moment> moments = new ArrayList<>();
  private final List<Seat> seats;
  private int mover;
  private Position.Due due;
  private Round round;
  private List<Round> past;
  private Optional<Handover> handover;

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

  /** The position before a format's first move, after any game that led to it. */
  public static Position start(
      Format format, LingoDeal deal, Spelling spelling, List<Seat> seats, Optional<Position> game) {
    Round first = Round.of(format.given(spelling.known(format.secrets(deal).get(0))));
    return new Position(
        format,
        deal.options(),
        List.copyOf(seats),
        0,
        Position.Due.GUESS,
        first,
        List.of(),
        Optional.empty(),
        game);
  }

  /**
   * Plays a move.
   *
   * @throws IllegalArgumentException if it can't be played here
   */
  public static Outcome play(LingoDeal deal, Spelling spelling, Position position, Move move) {
    Referee game = new Referee(deal, spelling, position);
    position.format().play(game, move);
    return new Outcome(game.position(), List.copyOf(game.moments));
  }

  /** A guess gets feedback, and a slip gets none. Each uses a row. */
  public void useRow(Move move) {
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

  /** Makes more known of the word, without a row. */
  public void tell(Knowledge more) {
    round = round.knowing(more);
  }

  /** Ends the word. */
  public void showWord() {
    round = round.showing(secret());
    emit(new Event.WordEnded(secret(), known().isSolved()));
    handover = Optional.empty();
  }

  /** Draws a ball for the seat to move. */
  public void draw(int ball, List<Integer> among) {
    emit(new Event.HopperTurned());
    round = round.drawing(ball);
    replaceSeat(seat().taking(ball));
    emit(new Event.Drew(ball, among));
  }

  /** Goes to the next seat. */
  public void passTurn() {
    giveTurnTo((mover + 1) % seats.size());
  }

  /** Goes to the next seat, for a reason that stays on the screen. */
  public void handOver(Handover.Cause cause, Optional<Move.Slip> slip) {
    handover = Optional.of(new Handover(mover, cause, slip));
    passTurn();
  }

  void giveTurnTo(int seat) {
    mover = seat;
  }

  /** Waits for another kind of move. */
  public void await(Position.Due kind) {
    due = kind;
  }

  /** Starts the next word. */
  public void nextWord() {
    past = plus(past, round);
    round = Round.of(before.format().given(secret()));
    due = Position.Due.GUESS;
    emit(new Event.WordStarted());
  }

  /** Ends the game. */
  public void end() {
    due = Position.Due.NOTHING;
    emit(new Event.Ended());
  }

  /** Notes an event, with the position as it is now. */
  public void emit(Event event) {
    moments.add(new Outcome.Moment(event, position()));
  }

  /** The position so far. */
  public Position position() {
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

  /** What the game started from. */
  public LingoDeal deal() {
    return deal;
  }

  /** The word in play. */
  public Word secret() {
    return spelling.known(deal.secret(position()));
  }

  /** What is known of it. */
  public Knowledge known() {
    return round.known();
  }

  /** The seat to move. */
  public Seat seat() {
    return seats.get(mover);
  }

  /** Changes the seat to move. */
  public void replaceSeat(Seat changed) {
    seats.set(mover, changed);
  }

  static <T> List<T> plus(List<T> list, T last) {
    return ImmutableList.<T>builder().addAll(list).add(last).build();
  }
}
