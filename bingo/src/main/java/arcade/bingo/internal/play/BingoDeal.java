package arcade.bingo.internal.play;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardCsv;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Stage;
import arcade.spi.Attachments;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game of Bingo starts from.
 *
 * @param claims whether winners must shout
 * @param draws the order of the balls; none when the host calls them
 */
public record BingoDeal(
    int balls,
    Cards cards,
    List<String> players,
    List<Stage> stages,
    boolean claims,
    List<Integer> draws) {
  /** Checks that a game can be played from it. */
  public BingoDeal {
    players = List.copyOf(players);
    stages = List.copyOf(stages);
    draws = List.copyOf(draws);
    checkArgument(!stages.isEmpty() && players.size() <= cards.count());
    checkArgument(
        draws.isEmpty() || new TreeSet<>(draws).equals(new TreeSet<>(Balls.of(balls).all())));
  }

  /**
   * The cards, by reference: a deck never changes, and a file is attached.
   *
   * @param attachment the key of a file's cards
   */
  public record Cards(CardSet.Kind kind, String name, int count, @Nullable String attachment) {
    /** Checks the count. */
    public Cards {
      requireNonNull(name);
      checkArgument(count >= 0 && count <= Card.MOST);
    }

    static Cards of(CardSet set, Attachments attachments) {
      if (set.kind() != CardSet.Kind.FILE) {
        return new Cards(set.kind(), set.name(), set.cards().size(), null);
      }
      return set.cards().isEmpty()
          ? new Cards(CardSet.Kind.DECK, set.name(), 0, null)
          : new Cards(
              set.kind(),
              set.name(),
              set.cards().size(),
              attachments.put(CardCsv.write(set.cards())));
    }
  }

  CardSet cardSet(Attachments attachments) {
    Balls cage = Balls.of(balls);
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
