package arcade.lingo.internal.show;

import arcade.lingo.internal.play.Entrant;
import arcade.spi.Board;
import arcade.spi.Text;
import java.util.List;

/**
 * One seat of a show.
 *
 * @param newest the mask of the cell that was marked last
 * @param solved how many words it has solved
 * @param hasPlayed whether it has had a go at any word
 */
record Team(Entrant player, Board board, int newest, int points, int solved, boolean hasPlayed) {
  String name() {
    return player.name();
  }

  Team playing() {
    return new Team(player, board, newest, points, solved, true);
  }

  Team solving() {
    return new Team(player, board, newest, points, solved + 1, hasPlayed);
  }

  Team scoring(int more) {
    return new Team(player, board, newest, points + more, solved, hasPlayed);
  }

  Team marking(int number) {
    return new Team(
        player, board.mark(board.cellOf(number)), board.cellOf(number), points, solved, hasPlayed);
  }

  Team withBoard(Board fresh) {
    return new Team(player, fresh, 0, points, solved, hasPlayed);
  }

  List<Integer> unmarked() {
    return board.numbers(~board.marks());
  }

  Text plainBoard() {
    return Text.of(name() + "'s Board:").above(board.plain()).above(Text.BLANK);
  }
}
