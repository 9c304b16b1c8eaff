package arcade.spi;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** How one participant did in a finished game, with the game's own counts for the statistics. */
public record Standing(String name, Result result, List<Tally> tallies) {
  /** Copies the tallies. */
  public Standing {
    requireNonNull(name);
    requireNonNull(result);
    tallies = List.copyOf(tallies);
  }

  /** A standing with no tallies. */
  public Standing(String name, Result result) {
    this(name, result, List.of());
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
    /** Checks that both names are there. */
    public Tally {
      requireNonNull(chart);
      requireNonNull(bar);
    }
  }
}
