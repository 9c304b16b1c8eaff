package arcade.lingo.internal.solver;

import arcade.lingo.internal.clues.Feedback;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Picks the few guesses that are worth searching in a position. Nearly all the time goes here. */
final class Shortlist {
  /** What each guess costs in counted work, besides one for each secret. */
  private static final int OVERHEAD = 4;

  private static final Comparator<Option> BY_PROMISE =
      Comparator.comparingLong(Option::disorder).thenComparingInt(Option::guess);

  /** Disorder is in 65,536ths of a bit, above 16 bits that count the groups. */
  private static final int SHIFT = 16;

  /** The disorder that a guess is forgiven for possibly being the word: a bit and a half. */
  private static final long CHANCE_OF_A_HIT = 3L << (SHIFT - 1);

  private final FeedbackTable table;

  /** What one more secret adds to a group of each size: to n log n, and to the count of groups. */
  private final long[] growth;

  /** Each group's size plus {@link #base}, which rises with each guess to save clearing them. */
  private final int[] sizes = new int[1 << Byte.SIZE];

  private int base;
  private long work;

  /**
   * A guess and its promise.
   *
   * @param disorder the sum of n log n over the groups that it leaves; less is better
   * @param floor the least that it can cost
   */
  record Option(int guess, long disorder, int floor) {}

  Shortlist(FeedbackTable table) {
    this.table = table;
    growth = new long[table.secretCount()];
    Arrays.setAll(growth, size -> size == 0 ? 1 : (disorder(size + 1) - disorder(size)) << SHIFT);
  }

  /** The table entries read so far. */
  long work() {
    return work;
  }

  /**
   * Up to {@code width} guesses, the most promising first; none if none can cost less than the
   * limit.
   */
  List<Option> of(Position position, int width, int limit) {
    byte[][] rows = new byte[position.secrets.length][];
    Arrays.setAll(rows, i -> table.row(position.secrets[i]));
    // A guess that can't be the word costs at least two guesses a secret.
    int perfect = 2 * rows.length;
    Option hit =
        Arrays.stream(position.secrets)
            .mapToObj(secret -> rate(position, rows, secret))
            .min(Comparator.comparingInt(Option::floor))
            .orElseThrow();
    if (hit.floor() <= perfect || limit <= perfect) {
      return List.of(hit);
    }
    PriorityQueue<Option> best = new PriorityQueue<>(BY_PROMISE.reversed());
    long worst = Long.MAX_VALUE;
    for (int guess : position.guesses) {
      Option option = rate(position, rows, guess);
      if (option.floor() == perfect) {
        return List.of(option);
      }
      if (option.disorder() < worst) {
        best.add(option);
        if (best.size() > width) {
          best.remove();
          worst = best.element().disorder();
        }
      }
    }
    return best.stream().sorted(BY_PROMISE).toList();
  }

  private Option rate(Position position, byte[][] rows, int guess) {
    int empty = nextBase(rows.length);
    long sum = 0;
    for (byte[] row : rows) {
      int code = Byte.toUnsignedInt(row[guess]);
      int size = Math.max(sizes[code], empty);
      sizes[code] = size + 1;
      sum += growth[size - empty];
    }
    int hits = sizes[Feedback.SOLVED] > empty ? 1 : 0;
    int groups = (int) (sum & ((1 << SHIFT) - 1));
    int floor =
        rows.length + Cost.floor(rows.length - hits, groups - hits, position.guessesLeft - 1);
    // With one more guess to come, the floor is the true cost.
    return new Option(
        guess, position.guessesLeft == 2 ? floor : (sum >> SHIFT) - hits * CHANCE_OF_A_HIT, floor);
  }

  private int nextBase(int secrets) {
    work += secrets + OVERHEAD;
    if (base > Integer.MAX_VALUE / 2) {
      Arrays.fill(sizes, 0);
      base = 0;
    }
    base += secrets;
    return base - secrets;
  }

  private static long disorder(int size) {
    return Math.round(size * StrictMath.log(size) / StrictMath.log(2) * (1 << SHIFT));
  }
}
