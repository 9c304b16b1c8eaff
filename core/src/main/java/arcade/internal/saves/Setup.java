package arcade.internal.saves;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a game began.
 *
 * @param seed what the deal and the computer players draw from
 * @param flags the flags that deal the same game with that seed; an older file has none if its deal
 *     used no chance
 * @param withoutChance whether the deal is the same for every seed
 * @param attachments the keys of the files that the game needs
 * @param dealVersion the version of the game's own deal and moves
 * @param deal the game's record or, when read from a file, its JSON as maps and lists
 * @param sequel whether it carries on from an earlier game
 * @param follows the id of the game before it in a series; empty for none, and null in an older
 *     file
 */
public record Setup(
    String seed,
    @Nullable List<String> flags,
    boolean withoutChance,
    List<String> attachments,
    int dealVersion,
    Object deal,
    boolean sequel,
    @Nullable String follows) {
  /** Checks that nothing is missing. */
  public Setup {
    requireNonNull(seed);
    flags = flags == null ? null : List.copyOf(flags);
    attachments = List.copyOf(attachments);
    requireNonNull(deal);
  }
}
