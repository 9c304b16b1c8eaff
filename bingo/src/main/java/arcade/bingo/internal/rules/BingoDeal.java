package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game of Bingo starts from.
 *
 * @param players up to version 4, the owners of the cards in play, in order
 * @param claims whether winners must shout
 * @param draws the order of the balls; none when the host calls them
 * @param items what the balls stand for; null if they are numbers
 * @param face the shape of a card of items; null for the usual one
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param evening the games before this one, and any plan; null if there is neither
 * @param marking null unless a person marks their own cards
 * @param waitsAtLastBall whether the host ends the stages that are left then; false up to version 4
 * @param sameClue the groups of balls that one call counts for; null up to version 4
 */
public record BingoDeal(
    int balls,
    Cards cards,
    @Nullable List<String> players,
    List<WinningPattern> stages,
    boolean claims,
    List<Integer> draws,
    @Nullable List<Item> items,
    int every,
    @Nullable Evening evening,
    @Nullable Face face,
    @Nullable Marking marking,
    boolean waitsAtLastBall,
    @Nullable List<List<Integer>> sameClue) {
  /** Checks that a game can be played from it. */
  public BingoDeal {
    players = players == null ? null : List.copyOf(players);
    stages = List.copyOf(stages);
    draws = List.copyOf(draws);
    items = items == null ? null : List.copyOf(items);
    sameClue = sameClue == null ? null : List.copyOf(sameClue);
    requireNonNull(cards);
    checkArgument(marking == null || marking.fits(cards.count(), draws.size()));
    checkArgument(!stages.isEmpty() && every >= 0);
    checkArgument(
        draws.isEmpty()
            || new TreeSet<>(draws).equals(new TreeSet<>(cage(balls, items, face).all())));
  }

  /** The balls in the cage. */
  public Balls cage() {
    return cage(balls, items, face);
  }

  /** The cage of what a deal or a printed deck holds. */
  public static Balls cage(int balls, @Nullable List<Item> items, @Nullable Face face) {
    return items == null || face == null
        ? Balls.of(balls, items == null ? List.of() : items)
        : new Balls.Items(items, face);
  }

  /** Whether the arcade draws the balls. */
  public boolean isDrawn() {
    return !draws.isEmpty();
  }

  /** Whether the host calls for the two fixed cards. Any other game belongs to an evening. */
  public boolean isClassic() {
    return cards.kind() == CardSet.Kind.CLASSIC && !isDrawn() && evening == null;
  }

  /** Whether the host may end a stage that no card has won. */
  public boolean hostEndsStages() {
    return claims || cards.count() == 0;
  }

  /**
   * The cards, by reference: a deck never changes, and a file is attached.
   *
   * @param attachment the key of a file's cards
   * @param sold the numbers of the cards in play; null if they are the first {@code count}
   * @param printed the numbers of a deck's cards that are on paper; null if that isn't known
   * @param owners null if no card has one. Up to version 4, only those of cards that were not in
   *     play
   */
  public record Cards(
      CardSet.Kind kind,
      String name,
      int count,
      @Nullable String attachment,
      @Nullable String sold,
      @Nullable String printed,
      @SerializedName(value = "owners", alternate = "waiting") @Nullable List<Owner> owners) {
    /** Checks the count. */
    public Cards {
      requireNonNull(kind);
      requireNonNull(name);
      owners = owners == null ? null : List.copyOf(owners);
      checkArgument(count >= 0 && count <= Card.MOST);
    }
  }

  /** The name on the card with a number. */
  public record Owner(int card, String name) {
    /** Checks that there is a name. */
    public Owner {
      checkArgument(!name.isEmpty());
    }
  }
}
