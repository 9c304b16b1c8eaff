package arcade.bingo.internal.rules;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/** Plays the moves that run an evening: its intervals, its prizes and the winners' names. */
final class Compere {
  private Compere() {}

  /**
   * Plays a move.
   *
   * @throws IllegalArgumentException if it can't be played here
   */
  static Outcome play(Position position, Move.OfTheEvening move) {
    if (move instanceof Move.Name name) {
      return only(new Event.Named(name.card(), name.name()), named(position, name));
    }
    checkArgument(!position.isOver(), "the game is over");
    if (move instanceof Move.Offer offer) {
      return only(new Event.PrizeChanged(), position.offering(offer.prize()));
    }
    Plan plan =
        position.plan().orElseThrow(() -> new IllegalArgumentException("nothing is planned"));
    if (move instanceof Move.Skip) {
      return only(new Event.Skipped(), withEveryStageEnded(position));
    }
    int minutes =
        position.interval().orElseThrow(() -> new IllegalArgumentException("this is no interval"));
    Plan later = plan.waiting(move instanceof Move.Minute ? minutes - 1 : null);
    return only(new Event.IntervalChanged(), position.during(position.earlier().planned(later)));
  }

  /** A card may change hands, so an earlier win keeps any name that it has. */
  private static Position named(Position position, Move.Name move) {
    List<Integer> games = position.evening().gamesWonBy(move.card());
    checkArgument(!games.isEmpty(), "that card has won nothing");
    int latest = games.get(games.size() - 1);
    Evening evening = position.earlier();
    for (int game : games) {
      if (game == latest || evening.name(game, move.card()).isEmpty()) {
        evening = evening.naming(new Evening.Winner(game, move.card(), move.name()));
      }
    }
    return position.during(evening);
  }

  private static Position withEveryStageEnded(Position position) {
    return position.isOver()
        ? position
        : withEveryStageEnded(position.awarding(position.stage(), List.of()));
  }

  private static Outcome only(Event event, Position after) {
    return new Outcome(after, List.of(event));
  }
}
