package arcade.bingo.internal.rules;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The prizes of games that were played one after another.
 *
 * @param games how many games are over
 */
public record Evening(int games, List<Prize> prizes) {
  /** Before the first game. */
  public static final Evening NEW = new Evening(0, List.of());

  /** Copies the prizes. */
  public Evening {
    prizes = List.copyOf(prizes);
  }

  /**
   * How one stage ended.
   *
   * @param prize what they won, in words; null if nothing was named
   * @param call how many balls were out
   * @param winners the {@linkplain CardSet#holder holders} of the cards that won
   * @param unclaimed whether it had cards in play, and none of them won
   */
  public record Prize(
      int game,
      String pattern,
      int call,
      List<String> winners,
      @Nullable String prize,
      boolean unclaimed) {
    /** Copies the winners. */
    public Prize {
      requireNonNull(pattern);
      winners = List.copyOf(winners);
    }
  }

  /** This evening with the prizes of one more game, as far as that has come. */
  public Evening with(Position game) {
    List<Prize> all = new ArrayList<>(prizes);
    for (int stage = 0; stage < game.prizes().size(); stage++) {
      Position.Prize prize = game.prizes().get(stage);
      all.add(
          new Prize(
              games + 1,
              game.stages().get(stage).name(),
              prize.call(),
              Lists.transform(prize.winners(), game.set()::holder),
              game.stages().get(stage).prize(),
              prize.winners().isEmpty() && !game.set().cards().isEmpty()));
    }
    return new Evening(game.isOver() ? games + 1 : games, all);
  }
}
