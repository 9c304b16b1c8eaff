package arcade.lingo.internal.play;

import static java.util.stream.Collectors.toSet;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.words.Letter;
import arcade.lingo.internal.words.Spelling;
import arcade.lingo.internal.words.Word;
import arcade.spi.Canvas;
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
 * @param inPlay empty once the game is over
 */
record Table(
    Rules rules,
    Spelling spelling,
    List<Letter> alphabet,
    List<Seat> seats,
    int turn,
    Optional<WordInPlay> inPlay)
    implements View {
  static Table start(LingoDeal deal, Spelling spelling) {
    List<Seat> seats = new ArrayList<>();
    for (DealtBoard hand : deal.hands()) {
      seats.add(new Seat(hand.player(), hand.startingBoard(), 0, List.of()));
    }
    return new Table(
        deal.rules(),
        spelling,
        spelling.letters(deal.alphabet()),
        List.copyOf(seats),
        0,
        Optional.of(WordInPlay.at(spelling.known(deal.words().get(0)))));
  }

  @Override
  public Text plain() {
    return PlainPicture.of(this);
  }

  @Override
  public Text screen(Canvas canvas) {
    return ScreenPicture.of(this, canvas);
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
  PlayedWord playedWord(int ofTurn) {
    return seat(ofTurn).played().get(ofTurn / seats.size());
  }

  /** Whose word a turn is, as in "Ann, word 2 of 6". */
  String title(int ofTurn) {
    return seat(ofTurn).name() + ", word " + (ofTurn / seats.size() + 1) + " of " + rules.words();
  }

  /** The word of a turn, as its player saw it with this knowledge. */
  GuesserView guesserView(Lexicon lexicon, int ofTurn, Knowledge known) {
    Set<Word> spent =
        IntStream.range(0, ofTurn)
            .mapToObj(earlier -> playedWord(earlier).secret())
            .collect(toSet());
    return new GuesserView(
        lexicon.vocabulary(known.length()),
        known,
        spent,
        GuesserView.Freedom.ANY.unless(rules.hardMode()));
  }

  Table with(WordInPlay changed) {
    return new Table(rules, spelling, alphabet, seats, turn, Optional.of(changed));
  }

  /** The table with the seat to move changed. */
  Table with(Seat mover) {
    List<Seat> changed = new ArrayList<>(seats);
    changed.set(seatIndex(turn), mover);
    return new Table(rules, spelling, alphabet, List.copyOf(changed), turn, inPlay);
  }

  /** The table when the next turn has begun, if there is one. */
  Table nextTurn(Optional<WordInPlay> next) {
    return new Table(rules, spelling, alphabet, seats, turn + 1, next);
  }
}
