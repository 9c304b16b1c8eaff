package arcade.bingo.internal.odds;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import java.util.Arrays;

/** How the simulated games of one stage ended. */
final class StageCounts {
  /** The most cards whose own chances are counted. */
  static final int FEW_CARDS = 10;

  private final long[] byCalls = new long[Balls.MOST + 1];
  private final long[] byWinners = new long[Card.MOST + 1];
  private final long[] alone = new long[FEW_CARDS];
  private final long[] shared = new long[FEW_CARDS];

  /** Counts a game; {@code firstCards} has a bit set for each winner among the first 64 cards. */
  void count(int calls, int winners, long firstCards) {
    byCalls[calls]++;
    byWinners[winners]++;
    for (int card = 0; card < FEW_CARDS; card++) {
      (winners == 1 ? alone : shared)[card] += firstCards >> card & 1;
    }
  }

  void add(StageCounts more) {
    Arrays.setAll(byCalls, i -> byCalls[i] + more.byCalls[i]);
    Arrays.setAll(byWinners, i -> byWinners[i] + more.byWinners[i]);
    Arrays.setAll(alone, i -> alone[i] + more.alone[i]);
    Arrays.setAll(shared, i -> shared[i] + more.shared[i]);
  }

  long endedAtCall(int call) {
    return byCalls[call];
  }

  long wonBy(int winners) {
    return byWinners[winners];
  }

  long wonAlone(int card) {
    return alone[card];
  }

  long wonShared(int card) {
    return shared[card];
  }
}
