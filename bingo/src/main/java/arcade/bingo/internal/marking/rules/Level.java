package arcade.bingo.internal.marking.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** How well a computer keeps up with the calls. */
public enum Level {
  EASY(65, 28),
  CASUAL(48, 21),
  MEDIUM(27, 16),
  EXPERT(0, 1);

  private final int percentOverlooked;
  private final int longestLapse;

  Level(int percentOverlooked, int longestLapse) {
    this.percentOverlooked = percentOverlooked;
    this.longestLapse = longestLapse;
  }

  /** For each of so many calls, how many calls later it is noticed. */
  public List<Integer> lapses(int calls, Random random) {
    List<Integer> lapses = new ArrayList<>();
    while (lapses.size() < calls) {
      lapses.add(random.nextInt(100) < percentOverlooked ? 1 + random.nextInt(longestLapse) : 0);
    }
    return lapses;
  }
}
