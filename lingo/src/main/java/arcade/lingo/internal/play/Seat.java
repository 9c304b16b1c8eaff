package arcade.lingo.internal.play;

import arcade.spi.Board;
import java.util.List;
import java.util.stream.Stream;

/**
 * One player's side of the table.
 *
 * @param newest the mask of the cells that the latest word marked
 * @param rounds the words that are over
 */
record Seat(Entrant player, Board board, int newest, List<Round> rounds) {
  private static final int WORDS_WORTH_ONE_DRAW = 3;

  String name() {
    return player.name();
  }

  int lingos() {
    return board.complete(Board.LINES).size();
  }

  int solved() {
    int solved = 0;
    for (Round round : rounds) {
      solved += round.known().isSolved() ? 1 : 0;
    }
    return solved;
  }

  int guesses() {
    return rounds.stream().mapToInt(round -> round.known().clues().size()).sum();
  }

  int hints() {
    return rounds.stream().mapToInt(Round::hints).sum();
  }

  /** The numbers that a round earns: the next of the draws that are still unmarked. */
  List<Integer> earned(Round round, List<Integer> draws) {
    if (!round.known().isSolved()) {
      return List.of();
    }
    return draws.stream()
        .filter(number -> (board.cellOf(number) & board.marks()) == 0)
        .limit(solved() < WORDS_WORTH_ONE_DRAW ? 1 : 2)
        .toList();
  }

  Seat after(Round round, List<Integer> drawn) {
    int cells = drawn.stream().mapToInt(board::cellOf).sum();
    return new Seat(
        player,
        board.mark(cells),
        cells,
        Stream.concat(rounds.stream(), Stream.of(round)).toList());
  }
}
