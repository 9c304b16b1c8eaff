package arcade.bingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardCsv;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Item;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.spi.Attachments;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game of Bingo starts from.
 *
 * @param claims whether winners must shout
 * @param draws the order of the balls; none when the host calls them
 * @param items what the balls stand for; null if they are numbers
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param evening the games before this one; null if there were none
 */
public record BingoDeal(
    int balls,
    Cards cards,
    List<String> players,
    List<WinningPattern> stages,
    boolean claims,
    List<Integer> draws,
    @Nullable List<Item> items,
    int every,
    @Nullable Evening evening) {
  /** Checks that a game can be played from it. */
  public BingoDeal {
    players = List.copyOf(players);
    stages = List.copyOf(stages);
    draws = List.copyOf(draws);
    checkArgument(!stages.isEmpty() && players.size() <= cards.count() && every >= 0);
    checkArgument(
        draws.isEmpty() || new TreeSet<>(draws).equals(new TreeSet<>(cage(balls, items).all())));
  }

  /** This deal as the next game of an evening. */
  BingoDeal during(Evening soFar) {
    return new BingoDeal(balls, cards, players, stages, claims, draws, items, every, soFar);
  }

  private static Balls cage(int balls, @Nullable List<Item> items) {
    return new Balls(balls, items == null ? List.of() : items);
  }

  /**
   * The cards, by reference: a deck never changes, and a file is attached.
   *
   * @param attachment the key of a file's cards
   * @param sold the numbers of a deck's cards; null if they run from 1
   */
  public record Cards(
      CardSet.Kind kind,
      String name,
      int count,
      @Nullable String attachment,
      @Nullable String sold) {
    /** Checks the count. */
    public Cards {
      requireNonNull(name);
      checkArgument(count >= 0 && count <= Card.MOST);
    }

    static Cards of(CardSet set, Attachments attachments) {
      if (set.kind() != CardSet.Kind.FILE) {
        String sold = set.hasGaps() ? CardRanges.of(set.cards()).toString() : null;
        return new Cards(set.kind(), set.name(), set.cards().size(), null, sold);
      }
      return set.cards().isEmpty()
          ? new Cards(CardSet.Kind.DECK, set.name(), 0, null, null)
          : new Cards(
              set.kind(),
              set.name(),
              set.cards().size(),
              attachments.put(CardCsv.write(set.cards())),
              null);
    }
  }

  CardSet cardSet(Attachments attachments) {
    Balls cage = cage(balls, items);
    if (cards.sold() != null) {
      CardRanges sold = CardRanges.parse(cards.sold());
      return CardSet.deck(cards.name(), cage, sold.highest(), players).only(sold);
    }
    return switch (cards.kind()) {
      case CLASSIC -> CardSet.classic(players);
      case DECK -> CardSet.deck(cards.name(), cage, cards.count(), players);
      case FILE ->
          new CardSet(
              cards.kind(),
              cards.name(),
              cage,
              CardCsv.read(attachments.get(requireNonNull(cards.attachment())), cage),
              players);
    };
  }
}
