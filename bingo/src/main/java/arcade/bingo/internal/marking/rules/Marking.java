package arcade.bingo.internal.marking.rules;

import static com.google.common.base.Preconditions.checkArgument;

import arcade.bingo.internal.night.rules.Calls;
import arcade.bingo.internal.night.rules.Position;
import arcade.spi.Board;
import java.util.List;

/**
 * What a deal holds where a person marks their own cards.
 *
 * @param rivals the computers; every other card is the person's
 * @param isPaceChosen whether the user set the pace, which then holds by screen reader too
 */
public record Marking(List<Rival> rivals, boolean isPaceChosen) {
  /** The most cards that a person can have. */
  public static final int LARGEST_HAND = 4;

  /** Copies the rivals. */
  public Marking {
    rivals = List.copyOf(rivals);
  }

  /** Whether it goes with so many cards and drawn balls. */
  public boolean fits(int cards, int draws) {
    int hand = cards - (int) rivals.stream().map(Rival::card).distinct().count();
    return draws > 0
        && hand >= 1
        && hand <= LARGEST_HAND
        && rivals.stream()
            .allMatch(
                rival -> rival.card >= 0 && rival.card < cards && rival.lapses.size() == draws);
  }

  /**
   * A computer with one card.
   *
   * @param card the index of that
   * @param lapses for each call, how many calls later it is noticed
   */
  public record Rival(int card, List<Integer> lapses) {
    /** Copies the lapses. */
    public Rival {
      lapses = List.copyOf(lapses);
      checkArgument(lapses.stream().allMatch(calls -> calls >= 0));
    }

    /** Its card with the calls that it has noticed. Once the cage is empty, it has noticed all. */
    Board board(Position position) {
      Calls calls = position.calls();
      Board board = position.set().cards().get(card).board();
      for (int call = 1; call <= calls.count(); call++) {
        if (call + lapses.get(call - 1) <= calls.count()
            || calls.count() == position.balls().count()) {
          board = board.mark(calls.answers(call).stream().mapToInt(board::cellOf).sum());
        }
      }
      return board;
    }
  }
}
