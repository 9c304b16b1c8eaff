package arcade.bingo.internal.odds;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.bingo.internal.night.rules.Calls;
import arcade.spi.Board;
import arcade.spi.Chance;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays many games of one set of cards.
 *
 * <p>Cards are taken 64 at a time, as the bits of a long: one long says which of them have a given
 * cell marked. A ball is then marked, and a pattern tested, on all 64 in a few operations.
 */
final class Simulation {
  /** Games that share a random stream. The streams don't depend on which core plays them. */
  private static final int BATCH = 2_000;

  private final int ballCount;
  private final int cells;
  private final int groups;

  /** For each ball, the places in the marks that it changes, and the cards that it marks there. */
  private final int[][] places;

  private final long[][] holders;

  /** For each stage, the cells of each of its masks. */
  private final int[][][] patterns;

  Simulation(CardSet set, List<WinningPattern> stages) {
    ballCount = set.balls().count();
    cells = set.balls().shape().cells();
    groups = (set.cards().size() + Long.SIZE - 1) / Long.SIZE;
    Calls clues = Calls.none(set.balls().withTheSameClue());
    long[][] byBall = new long[ballCount + 1][groups * cells];
    for (int index = 0; index < set.cards().size(); index++) {
      for (int cell = 0; cell < cells; cell++) {
        // A blank is marked from the start, as a free centre is.
        int ball = Math.max(Board.FREE, set.cards().get(index).board().number(cell));
        for (int called : clues.withItsClue(ball)) {
          byBall[called][index / Long.SIZE * cells + cell] |= 1L << (index % Long.SIZE);
        }
      }
    }
    places =
        Arrays.stream(byBall)
            .map(row -> IntStream.range(0, row.length).filter(i -> row[i] != 0).toArray())
            .toArray(int[][]::new);
    holders =
        Arrays.stream(byBall)
            .map(row -> Arrays.stream(row).filter(cards -> cards != 0).toArray())
            .toArray(long[][]::new);
    patterns =
        stages.stream()
            .map(stage -> stage.masks().stream().map(Simulation::cellsOf).toArray(int[][]::new))
            .toArray(int[][][]::new);
  }

  /** The counts for each stage, from all cores. */
  List<StageCounts> run(int games, Chance chance, LongConsumer progress) {
    return IntStream.range(0, (games + BATCH - 1) / BATCH)
        .parallel()
        .collect(
            () -> Stream.generate(StageCounts::new).limit(patterns.length).toList(),
            (counts, batch) -> {
              int size = Math.min(BATCH, games - batch * BATCH);
              playBatch(size, chance.stream("odds " + batch), counts);
              progress.accept(size);
            },
            (counts, more) ->
                IntStream.range(0, patterns.length).forEach(i -> counts.get(i).add(more.get(i))));
  }

  private void playBatch(int games, Random random, List<StageCounts> counts) {
    int[] cage = IntStream.rangeClosed(1, ballCount).toArray();
    long[] marks = new long[groups * cells];
    for (int game = 0; game < games; game++) {
      Arrays.fill(marks, 0);
      mark(marks, Board.FREE);
      int calls = 0;
      for (int stage = 0; stage < patterns.length; stage++) {
        int winners;
        while ((winners = countWinners(marks, patterns[stage])) == 0) {
          mark(marks, draw(cage, calls++, random));
        }
        counts.get(stage).count(calls, winners, winnersIn(marks, 0, patterns[stage]));
      }
    }
  }

  /** One step of a Fisher-Yates shuffle. */
  private static int draw(int[] cage, int drawn, Random random) {
    int chosen = drawn + random.nextInt(cage.length - drawn);
    int ball = cage[chosen];
    cage[chosen] = cage[drawn];
    cage[drawn] = ball;
    return ball;
  }

  private void mark(long[] marks, int ball) {
    for (int i = 0; i < places[ball].length; i++) {
      marks[places[ball][i]] |= holders[ball][i];
    }
  }

  private int countWinners(long[] marks, int[][] pattern) {
    int winners = 0;
    for (int group = 0; group < groups; group++) {
      winners += Long.bitCount(winnersIn(marks, group, pattern));
    }
    return winners;
  }

  private long winnersIn(long[] marks, int group, int[][] pattern) {
    long winners = 0;
    for (int[] needed : pattern) {
      long complete = -1;
      for (int cell : needed) {
        complete &= marks[group * cells + cell];
      }
      winners |= complete;
    }
    return winners;
  }

  private static int[] cellsOf(int mask) {
    return IntStream.range(0, Integer.SIZE).filter(cell -> (mask >> cell & 1) == 1).toArray();
  }
}
