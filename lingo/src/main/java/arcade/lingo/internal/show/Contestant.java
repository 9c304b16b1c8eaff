package arcade.lingo.internal.show;

import arcade.lingo.internal.play.Slip;
import arcade.lingo.internal.solver.GuesserView;
import arcade.lingo.internal.solver.Level;
import arcade.spi.Board;
import arcade.spi.Player;
import com.google.common.math.IntMath;
import java.util.Collections;
import java.util.Comparator;
import java.util.Random;

/** A computer in the show. The weaker it is, the more often it is lost for a word. */
record Contestant(Level level, GuesserView word) implements Player<ShowView> {
  @Override
  public String choose(ShowView view, Random random) {
    if (view.due() == ShowView.Due.PICK) {
      Board board = view.mover().board();
      return Collections.max(
              view.mover().unmarked(), Comparator.comparingInt(number -> worth(board, number)))
          .toString();
    }
    return random.nextDouble() < slipChance()
        ? Slip.PASS.notation()
        : level.guess(word, random).spelling();
  }

  private double slipChance() {
    return switch (level) {
      case EASY -> 0.12;
      case CASUAL -> 0.06;
      case MEDIUM -> 0.02;
      case EXPERT -> 0;
    };
  }

  /** A cell is in four lines at most, so one mark more in a line outweighs all the others. */
  private static int worth(Board board, int number) {
    return Board.LINES.stream()
        .filter(line -> (line & board.cellOf(number)) != 0)
        .mapToInt(line -> IntMath.pow(Board.SIDE, Integer.bitCount(line & board.marks())))
        .sum();
  }
}
