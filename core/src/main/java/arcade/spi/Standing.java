package arcade.spi;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How one participant did in a finished game.
 *
 * @param tallies the game's own counts, which the statistics add up
 * @param scores named figures, of which the statistics keep the best
 */
public record Standing(
    String name, Result result, List<Tally> tallies, Map<String, Integer> scores) {
  /** Copies the tallies and the scores, which an older file lacks. */
  public Standing {
    requireNonNull(name);
    requireNonNull(result);
    tallies = List.copyOf(tallies);
    scores = scores == null ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(scores));
  }

  /** A participant's result. */
  public enum Result {
    /** Came first alone. */
    WON,
    /** Shared first place. */
    DREW,
    /** Did not come first. */
    LOST,
    /** Played with nobody to beat. */
    UNRANKED
  }

  /** A count that the statistics add up, and draw as one bar of the named chart. */
  public record Tally(String chart, String bar, int count) {
    /** The bar of a chart that is shown as one share: how many there were in all. */
    public static final String OUT_OF = "out-of";

    /** Checks that both names are there. */
    public Tally {
      requireNonNull(chart);
      requireNonNull(bar);
    }
  }
}
