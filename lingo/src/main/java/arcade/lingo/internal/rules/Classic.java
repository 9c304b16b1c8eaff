package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.DealtBoard;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The classic game: each player in turn guesses at a word alone, and solving it marks numbers. */
final class Classic {
  private static final int WORDS_WORTH_ONE_NUMBER = 3;

  private Classic() {}

  static List<Seat> seats(LingoDeal deal) {
    List<Seat> seats = new ArrayList<>();
    for (DealtBoard dealt : deal.hands()) {
      seats.add(new Seat(dealt.player(), dealt.startingBoard(), 0, seats.size()));
    }
    return seats;
  }

  static void play(Referee game, Move move) {
    if (move instanceof Move.Hint hint) {
      game.hint(hint);
      return;
    }
    game.useRow(move);
    if (!game.known().isOver()) {
      return;
    }
    game.showWord();
    Position ended = game.position();
    if (game.known().isSolved() && !ended.isSpare(ended.word())) {
      drawNumbers(game);
    }
    if (ended.word() + 1 < ended.words()) {
      game.passTurn();
      if (ended.isSpare(ended.word() + 1)) {
        game.mover = typistOfSpareWords(ended);
      }
      game.nextWord();
    } else {
      game.end();
    }
  }

  /** The most Lingos wins; with a tiebreak, then more words solved, then fewer guesses. */
  static Comparator<Integer> ranking(Position end) {
    Comparator<Integer> byLingos = Comparator.comparingInt(end::score);
    return end.options().tiebreak()
        ? byLingos.thenComparingInt(end::solved).thenComparingInt(seat -> -end.guesses(seat))
        : byLingos;
  }

  /** Everyone may call out at a spare word, so it is typed by a person if there is one. */
  static int typistOfSpareWords(Position position) {
    return position.people().stream().findFirst().orElse(0);
  }

  /** One number, or two from a player's fourth solved word on. The deal has shuffled them. */
  private static void drawNumbers(Referee game) {
    int earned = game.position().solved(game.mover) < WORDS_WORTH_ONE_NUMBER ? 1 : 2;
    List<Integer> draws = game.deal.hands().get(game.mover).draws();
    for (int number : Iterables.limit(Iterables.skip(draws, game.seat().out().size()), earned)) {
      int lingos = game.seat().lingos();
      game.draw(number, game.seat().unmarked());
      if (game.seat().lingos() > lingos) {
        game.emit(new Event.Lingo());
      }
    }
  }
}
