package arcade.bingo.internal.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arcade.spi.Style;
import arcade.spi.Text;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The prizes of games that were played one after another.
 *
 * @param games how many games are over
 */
public record Evening(int games, List<Prize> prizes) {
  static final Evening NEW = new Evening(0, List.of());

  /** Copies the prizes. */
  public Evening {
    prizes = List.copyOf(prizes);
  }

  /**
   * How one stage ended.
   *
   * @param call how many balls were out
   */
  public record Prize(int game, String pattern, int call, List<String> winners) {
    private static final int MOST_NAMED = 20;

    /** Copies the winners. */
    public Prize {
      requireNonNull(pattern);
      winners = List.copyOf(winners);
    }

    String line() {
      String named = String.join(", ", Iterables.limit(winners, MOST_NAMED));
      String more =
          winners.size() > MOST_NAMED ? " and " + (winners.size() - MOST_NAMED) + " more" : "";
      return "Game %s, %s, at call %s%s"
          .formatted(game, pattern, call, winners.isEmpty() ? "" : ": " + named + more);
    }
  }

  /** This evening with a prize of the game in play, which may be that game's last. */
  Evening awarding(String pattern, int call, List<String> winners, boolean endsGame) {
    List<Prize> longer = new ArrayList<>(prizes);
    longer.add(new Prize(games + 1, pattern, call, winners));
    return new Evening(endsGame ? games + 1 : games, longer);
  }

  /** This evening with more winners of one of its prizes. */
  Evening sharing(int index, List<String> late) {
    List<Prize> shared = new ArrayList<>(prizes);
    Prize prize = prizes.get(index);
    shared.set(
        index,
        new Prize(
            prize.game(),
            prize.pattern(),
            prize.call(),
            Stream.concat(prize.winners().stream(), late.stream()).toList()));
    return new Evening(games, shared);
  }

  /** The latest prizes, at most so many. */
  Text list(int most) {
    if (prizes.isEmpty()) {
      return Text.of("No prize has been won yet.");
    }
    return Text.of(Style.HEADING, "The winners")
        .above(
            prizes.stream()
                .skip(Math.max(0, prizes.size() - most))
                .map(Prize::line)
                .collect(joining("\n")));
  }

  Text list() {
    return list(prizes.size());
  }
}
