package arcade.lingo.internal.play;

import arcade.spi.Board;
import java.util.List;
import java.util.stream.Stream;

/**
 * One player's side of the table.
 *
 * @param newest the mask of the cells that the latest word marked
 * @param played the words that are over
 */
record Seat(Entrant player, Board board, int newest, List<PlayedWord> played) {
  private static final int WORDS_WORTH_ONE_DRAW = 3;

  String name() {
    return player.name();
  }

  int lingos() {
    return board.complete(Board.LINES).size();
  }

  int solved() {
    int solved = 0;
    for (PlayedWord playedWord : played) {
      solved += playedWord.known().isSolved() ? 1 : 0;
    }
    return solved;
  }

  int guesses() {
    return played.stream().mapToInt(playedWord -> playedWord.known().rowsUsed()).sum();
  }

  int hints() {
    return played.stream().mapToInt(PlayedWord::hints).sum();
  }

  /** The numbers that a word earns: the next of the draws that are still unmarked. */
  List<Integer> earned(PlayedWord playedWord, List<Integer> draws) {
    if (!playedWord.known().isSolved()) {
      return List.of();
    }
    return draws.stream()
        .filter(number -> (board.cellOf(number) & board.marks()) == 0)
        .limit(solved() < WORDS_WORTH_ONE_DRAW ? 1 : 2)
        .toList();
  }

  Seat marking(List<Integer> drawn) {
    int cells = drawn.stream().mapToInt(board::cellOf).sum();
    return new Seat(player, board.mark(cells), cells, played);
  }

  Seat after(PlayedWord word) {
    return new Seat(
        player, board, newest, Stream.concat(played.stream(), Stream.of(word)).toList());
  }
}
