package arcade.lingo.internal.solver;

import arcade.lingo.internal.words.Word;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A depth-first search of the most promising guesses in each position, cut short wherever a guess's
 * floor shows that it can't beat the best so far.
 */
final class Search {
  /** The guesses tried in a position, unless that leaves words missed. */
  private static final int USUAL_WIDTH = 64;

  /**
   * The work, in table lookups for each guess in the index, after which only one guess is tried in
   * each position. It is counted and not timed, so that games repeat.
   */
  private static final long BUDGET_PER_GUESS = 12_000;

  private static final long LEAST_BUDGET = 30_000_000;
  private static final long MOST_BUDGET = 150_000_000;

  /** The work of finding one feedback that the table lacks, and grouping by it. */
  private static final int FEEDBACK_WORK = 40;

  private static final int NO_GUESS = -1;

  private final FeedbackTable table;
  private final boolean hardMode;
  private final Shortlist shortlist;
  private final Map<Node, Plan> plans = new HashMap<>();
  private int width = USUAL_WIDTH;
  private long work;

  /** The best guess in a position; with no guess, a cost that nothing was found to beat. */
  private record Plan(int guess, int cost) {}

  Search(FeedbackTable table, boolean hardMode) {
    this.table = table;
    this.hardMode = hardMode;
    shortlist = new Shortlist(table);
  }

  /** While the best plan misses a word, what is left of the budget goes on ever wider searches. */
  Word bestGuess(int guessesLeft) {
    Node start =
        new Node(table.secrets(), IntStream.range(0, table.guessCount()).toArray(), guessesLeft);
    Plan best = plan(start, Integer.MAX_VALUE);
    while (best.cost() >= Cost.MISS && width < table.guessCount() && !isSpent()) {
      width *= 8;
      plans.clear();
      Plan wider = plan(start, best.cost());
      best = wider.guess() == NO_GUESS ? best : wider;
    }
    return table.word(best.guess());
  }

  /** The cheapest plan that costs less than the limit. */
  private Plan plan(Node position, int limit) {
    Plan known = plans.get(position);
    if (known != null && (known.guess() != NO_GUESS || known.cost() >= limit)) {
      return known;
    }
    Plan best = new Plan(NO_GUESS, limit);
    for (Shortlist.Option option : shortlist.of(position, width, limit)) {
      int cost = option.floor() < best.cost() ? cost(position, option, best.cost()) : best.cost();
      if (cost < best.cost()) {
        best = new Plan(option.guess(), cost);
      }
      if (isSpent()) {
        break;
      }
    }
    plans.put(position, best);
    return best;
  }

  /**
   * Raises an option's floor to its cost, and gives up at the limit. Each group's own floor comes
   * first, since that is cheap; then the groups are searched, the largest first.
   */
  private int cost(Node position, Shortlist.Option option, int limit) {
    int guessesLeft = position.guessesLeft - 1;
    IntUnaryOperator feedback = index -> table.feedback(index, option.guess());
    List<int[]> groups = new ArrayList<>(split(position.secrets, feedback).values());
    groups.sort(Comparator.comparingInt(group -> -group.length));
    Map<Integer, int[]> stillFitting = hardMode ? split(position.guesses, feedback) : Map.of();
    int cost = option.floor();
    List<Node> open = new ArrayList<>();
    List<Integer> floors = new ArrayList<>();
    for (int[] group : groups) {
      if (cost < limit && !Cost.isObvious(group.length, guessesLeft)) {
        int[] guesses = stillFitting.getOrDefault(feedback.applyAsInt(group[0]), position.guesses);
        Node next = new Node(group, guesses, guessesLeft);
        int floor = shortlist.floor(next);
        int rise = floor - Cost.floor(group.length, guessesLeft);
        cost += rise;
        if (rise > 0) {
          open.add(next);
          floors.add(floor);
        }
      }
    }
    for (int i = 0; i < open.size() && cost < limit; i++) {
      cost -= floors.get(i);
      cost += plan(open.get(i), limit - cost).cost();
    }
    return cost;
  }

  /** Words by the feedback that they would give as the secret. */
  private Map<Integer, int[]> split(int[] words, IntUnaryOperator feedback) {
    work += (long) FEEDBACK_WORK * words.length;
    long[] byFeedback = new long[words.length];
    Arrays.setAll(
        byFeedback, i -> ((long) feedback.applyAsInt(words[i]) << Integer.SIZE) | words[i]);
    Arrays.sort(byFeedback);
    Map<Integer, int[]> groups = new LinkedHashMap<>();
    for (int start = 0, end = 0; start < words.length; start = end) {
      int code = (int) (byFeedback[start] >> Integer.SIZE);
      while (end < words.length && byFeedback[end] >> Integer.SIZE == code) {
        end++;
      }
      int[] group = new int[end - start];
      for (int i = start; i < end; i++) {
        group[i - start] = (int) byFeedback[i];
      }
      groups.put(code, group);
    }
    return groups;
  }

  private boolean isSpent() {
    // Hard mode leaves few guesses, and yet needs the widest search to miss no word.
    long budget = hardMode ? MOST_BUDGET : BUDGET_PER_GUESS * table.guessCount();
    return work + shortlist.work() > Longs.constrainToRange(budget, LEAST_BUDGET, MOST_BUDGET);
  }
}
