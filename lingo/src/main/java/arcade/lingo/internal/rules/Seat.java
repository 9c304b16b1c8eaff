package arcade.lingo.internal.rules;

import arcade.lingo.internal.classic.Draw;
import arcade.lingo.internal.classic.Entrant;
import arcade.spi.Board;
import java.util.List;

/**
 * A player and their board.
 *
 * @param newest the mask of the cell that was marked last
 * @param dealt which of the deal's boards this is
 * @param out the balls that have left that board's hopper
 */
public record Seat(
    Entrant player, Board board, int newest, int points, int dealt, List<Integer> out) {
  /** A seat at a board for which no ball is out. */
  public Seat(Entrant player, Board board, int points, int dealt) {
    this(player, board, 0, points, dealt, List.of());
  }

  /** The player's name. */
  public String name() {
    return player.name();
  }

  /** The complete lines of the board. */
  public int lingos() {
    return Draw.lingos(board);
  }

  /** The numbers that are not marked, in reading order. */
  public List<Integer> unmarked() {
    return board.numbers(~board.marks());
  }

  /** This seat with a ball out of its hopper, and marked if it is a number. */
  public Seat taking(int ball) {
    int cell = ball > 0 ? board.cellOf(ball) : 0;
    return new Seat(
        player,
        board.mark(cell),
        cell == 0 ? newest : cell,
        points,
        dealt,
        Referee.plus(out, ball));
  }

  /** This seat with more points. */
  public Seat scoring(int more) {
    return new Seat(player, board, newest, points + more, dealt, out);
  }
}
