package arcade.bingo.internal.deal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Face;
import arcade.bingo.internal.cards.Item;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.bingo.internal.marking.rules.Marking;
import arcade.bingo.internal.night.rules.Calls;
import arcade.bingo.internal.night.rules.Evening;
import arcade.bingo.internal.night.rules.Night;
import arcade.bingo.internal.night.rules.Position;
import arcade.spi.Attachments;
import arcade.spi.Board;
import com.google.common.collect.Lists;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Optional;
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
            || new TreeSet<>(draws).equals(new TreeSet<>(Balls.of(balls, items, face).all())));
  }

  /** The classic game between two players. */
  public static BingoDeal classic(String first, String second) {
    Cards both =
        new Cards(
            CardSet.Kind.CLASSIC,
            "",
            2,
            null,
            null,
            null,
            List.of(new Owner(1, first), new Owner(2, second)));
    return new BingoDeal(
        Board.CELLS,
        both,
        null,
        List.of(WinningPattern.LINE),
        false,
        List.of(),
        null,
        0,
        null,
        null,
        null,
        true,
        List.of());
  }

  /** The balls in the cage. */
  public Balls cage() {
    return Balls.of(balls, items, face);
  }

  /**
   * The names of the two players, if it is the classic game: the fixed cards, and no rule option.
   */
  public Optional<List<String>> classicPlayers() {
    boolean isClassic =
        cards.kind() == CardSet.Kind.CLASSIC
            && draws.isEmpty()
            && evening == null
            && !claims
            && stages.equals(List.of(WinningPattern.LINE));
    if (!isClassic) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        cards.owners() == null ? players : Lists.transform(cards.owners(), Owner::name));
  }

  /** The game as its rules take it, whatever the version that stored it. */
  public Night night(Attachments attachments) {
    Position start =
        new Position(
            SavedCards.open(this, attachments),
            stages,
            Calls.none(requireNonNullElse(sameClue, List.of())),
            List.of(),
            requireNonNullElse(evening, Evening.NEW));
    return new Night(start, draws, every, claims, waitsAtLastBall);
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
