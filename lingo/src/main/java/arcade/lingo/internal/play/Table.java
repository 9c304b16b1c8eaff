package arcade.lingo.internal.play;

import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.clues.Knowledge;
import arcade.lingo.internal.clues.Letter;
import arcade.lingo.internal.clues.Word;
import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.solver.Puzzle;
import arcade.spi.Text;
import arcade.spi.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Everything that the players may see.
 *
 * @param turn how many words are over
 * @param attempt empty once the game is over
 */
record Table(
    Rules rules, List<Letter> alphabet, List<Seat> seats, int turn, Optional<Attempt> attempt)
    implements View {
  static Table start(LingoDeal deal) {
    List<Seat> seats = new ArrayList<>();
    for (Hand hand : deal.hands()) {
      seats.add(new Seat(hand.player(), hand.startingBoard(), 0, List.of()));
    }
    return new Table(
        deal.rules(),
        deal.lexicon().spelling().letters(deal.alphabet()),
        List.copyOf(seats),
        0,
        Optional.of(Attempt.at(deal.secret(0))));
  }

  @Override
  public Text plain() {
    return PlainPicture.of(this);
  }

  @Override
  public Text screen() {
    return ScreenPicture.of(this);
  }

  /** The index of the seat that plays a turn. */
  int seatIndex(int ofTurn) {
    return ofTurn % seats.size();
  }

  /** The seat that plays a turn. */
  Seat seat(int ofTurn) {
    return seats.get(seatIndex(ofTurn));
  }

  /** The round of a turn that is over. */
  Round round(int ofTurn) {
    return seat(ofTurn).rounds().get(ofTurn / seats.size());
  }

  /** Whose word a turn is, as in "Ann, word 2 of 6". */
  String title(int ofTurn) {
    return seat(ofTurn).name() + ", word " + (ofTurn / seats.size() + 1) + " of " + rules.words();
  }

  /** The word of a turn, as its player saw it with this knowledge. */
  Puzzle puzzle(Lexicon lexicon, int ofTurn, Knowledge known) {
    Set<Word> spent =
        IntStream.range(0, ofTurn).mapToObj(earlier -> round(earlier).secret()).collect(toSet());
    return new Puzzle(lexicon, known, spent, rules.hardMode());
  }

  Table with(Attempt changed) {
    return new Table(rules, alphabet, seats, turn, Optional.of(changed));
  }

  /** The table when this turn has left its seat so, and the next has begun, if there is one. */
  Table nextTurn(Seat played, Optional<Attempt> next) {
    List<Seat> changed = new ArrayList<>(seats);
    changed.set(seatIndex(turn), played);
    return new Table(rules, alphabet, List.copyOf(changed), turn + 1, next);
  }
}
