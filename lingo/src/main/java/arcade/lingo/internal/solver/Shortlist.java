package arcade.lingo.internal.solver;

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

  /** A tally is disorder in 65,536ths of a bit, above 16 bits that count the clashes. */
  private static final int SHIFT = 16;

  private static final int CLASHES = (1 << SHIFT) - 1;
  private static final long GIVEN_UP = -1;

  /** A prime above any number of secrets, by which they are stepped through out of order. */
  private static final long STRIDE = 1_000_003;

  /** The disorder that a guess is forgiven for possibly being the word: a bit and a half. */
  private static final long CHANCE_OF_A_HIT = 3L << (SHIFT - 1);

  private final FeedbackTable table;
  private final char solved;

  /** What one more secret adds to the tally of a group of each size: to n log n, and a clash. */
  private final long[] growth;

  /** Each group's size plus {@link #base}, which rises with each guess to save clearing them. */
  private final int[] sizes;

  private int base;
  private long work;

  /**
   * A guess and its promise.
   *
   * @param disorder the sum of n log n over the groups that it leaves; less is better
   * @param floor the least that it can cost
   */
  record Option(int guess, long disorder, int floor) {}

  /**
   * The highest tally that is of use. A tally grows ever faster, so one that is ahead of a steady
   * pace early on would end too high.
   */
  private record Pace(long most, long start, long step) {
    static final Pace ANY = new Pace(Long.MAX_VALUE, Long.MAX_VALUE, 0);

    /** By how many secrets a tally may be ahead of the pace through bad luck. */
    private static final int HEAD_START = 8;

    static Pace toBeat(Option worst, int secrets) {
      long most = (worst.disorder() + CHANCE_OF_A_HIT) << SHIFT;
      return new Pace(most, most / secrets * (HEAD_START + secrets / 16), most / secrets);
    }

    boolean isAny() {
      return most == ANY.most;
    }
  }

  Shortlist(FeedbackTable table) {
    this.table = table;
    solved = table.solved();
    sizes = new int[table.highestCode() + 1];
    growth = new long[table.secrets().length];
    Arrays.setAll(
        growth, size -> size == 0 ? 0 : ((disorder(size + 1) - disorder(size)) << SHIFT) + 1);
  }

  /** The table entries that have been up for reading so far. */
  long work() {
    return work;
  }

  /** Up to {@code width} guesses that may cost less than the limit, the most promising first. */
  List<Option> of(Node position, int width, int limit) {
    char[][] rows = rows(position);
    // A guess that can't be the word costs at least two guesses a secret.
    int perfect = 2 * rows.length;
    int clashCost = clashCost(position);
    Option hit = bestHit(position, rows, clashCost);
    if (hit.floor() <= perfect || limit <= perfect) {
      return List.of(hit);
    }
    PriorityQueue<Option> best = new PriorityQueue<>(BY_PROMISE.reversed());
    Pace pace = Pace.ANY;
    int mostClashes = (limit - perfect) / clashCost;
    for (int guess : position.guesses) {
      long tally = tally(rows, guess, pace, mostClashes);
      Option option = tally == GIVEN_UP ? null : option(guess, tally, rows.length, clashCost);
      if (option != null && option.floor() == perfect) {
        return List.of(option);
      }
      if (option != null && option.floor() < limit) {
        // With one more guess to come, the floor is the true cost, and one option is enough.
        mostClashes = clashCost == 1 ? mostClashes : (int) (tally & CLASHES);
        if (best.size() < width) {
          best.add(option);
        } else if (pace.isAny() || option.disorder() < best.element().disorder()) {
          best.add(option);
          best.remove();
          pace = clashCost == 1 ? Pace.toBeat(best.element(), rows.length) : pace;
        }
      }
    }
    return best.stream().sorted(BY_PROMISE).toList();
  }

  /** The least that a position can cost, as far as trying only its secrets tells. */
  int floor(Node position) {
    return Math.min(
        2 * position.secrets.length,
        bestHit(position, rows(position), clashCost(position)).floor());
  }

  private char[][] rows(Node position) {
    char[][] rows = new char[position.secrets.length][];
    Arrays.setAll(rows, i -> table.row(position.secrets[(int) (i * STRIDE % rows.length)]));
    return rows;
  }

  /** What it costs at least that two secrets give the same feedback. */
  private static int clashCost(Node position) {
    return position.guessesLeft == 2 ? Cost.MISS : 1;
  }

  /** Of the secrets themselves, the guess with the fewest clashes. */
  private Option bestHit(Node position, char[][] rows, int clashCost) {
    int first = position.secrets[0];
    long tally = tally(rows, first, Pace.ANY, CLASHES);
    Option hit = option(first, tally, rows.length, clashCost);
    for (int i = 1; i < rows.length && (tally & CLASHES) > 0; i++) {
      long other = tally(rows, position.secrets[i], Pace.ANY, (int) (tally & CLASHES) - 1);
      if (other != GIVEN_UP) {
        tally = other;
        hit = option(position.secrets[i], tally, rows.length, clashCost);
      }
    }
    return hit;
  }

  /** Groups the secrets by their feedback, and gives up as soon as the guess is out of the race. */
  private long tally(char[][] rows, int guess, Pace pace, int mostClashes) {
    if (base > Integer.MAX_VALUE / 2) {
      Arrays.fill(sizes, 0);
      base = 0;
    }
    int empty = base;
    base += rows.length;
    work += rows.length + OVERHEAD;
    long tally = 0;
    long allowed = pace.start();
    for (char[] row : rows) {
      allowed = Math.min(pace.most(), allowed + pace.step());
      int code = row[guess];
      int size = Math.max(sizes[code], empty);
      sizes[code] = size + 1;
      tally += growth[size - empty];
      if (tally > allowed || (tally & CLASHES) > mostClashes) {
        return GIVEN_UP;
      }
    }
    return tally;
  }

  /** The option of the guess that was tallied last. */
  private Option option(int guess, long tally, int secrets, int clashCost) {
    int hits = sizes[solved] > base - secrets ? 1 : 0;
    int floor = 2 * secrets - hits + (int) (tally & CLASHES) * clashCost;
    return new Option(
        guess, clashCost > 1 ? floor : (tally >> SHIFT) - hits * CHANCE_OF_A_HIT, floor);
  }

  private static long disorder(int size) {
    return Math.round(size * StrictMath.log(size) / StrictMath.log(2) * (1 << SHIFT));
  }
}
