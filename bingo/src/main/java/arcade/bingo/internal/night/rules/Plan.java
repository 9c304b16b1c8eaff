package arcade.bingo.internal.night.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.WinningPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an evening holds of its programme.
 *
 * @param title the evening's
 * @param now the game in play, whose interval is what is left of that
 * @param ahead the games to come, in order
 */
public record Plan(String title, Game now, List<Game> ahead) {
  /** Checks that it is whole. */
  public Plan {
    requireNonNull(title);
    requireNonNull(now);
    ahead = List.copyOf(ahead);
  }

  /**
   * One game of the evening.
   *
   * @param interval the minutes to wait before it; null for no interval
   * @param deck where there are books, the name of the deck that its cards are from; else null
   * @param page the heading of those cards in the books; null with no books, and up to deal version
   *     4
   */
  public record Game(
      String title,
      List<WinningPattern> stages,
      @Nullable Integer interval,
      @Nullable String deck,
      @Nullable String page) {
    /** Checks that it can be played. */
    public Game {
      requireNonNull(title);
      stages = List.copyOf(stages);
      checkArgument(!stages.isEmpty() && (interval == null || interval >= 0));
    }

    /** The same after another interval, or none. */
    public Game after(@Nullable Integer minutes) {
      return new Game(title, stages, minutes, deck, page);
    }

    /** What stands above its cards. */
    public String heading() {
      return requireNonNullElse(page, title);
    }

    /** The same with other patterns and prizes. */
    public Game playedFor(List<WinningPattern> others) {
      return new Game(title, others, interval, deck, page);
    }
  }

  /** The game that comes next. One that follows a skipped game takes over its interval. */
  public Optional<Game> next() {
    return ahead.stream()
        .findFirst()
        .map(game -> game.interval == null ? game.after(now.interval) : game);
  }

  /** The plan once the next game, as it is given here, is in play. */
  public Plan advancedTo(Game next) {
    return new Plan(title, next, ahead.subList(1, ahead.size()));
  }

  /** The plan with a game in play that wasn't in it. In books, it has the cards of the last. */
  public Plan interruptedBy(String gameTitle, List<WinningPattern> stages) {
    List<Game> rest = new ArrayList<>(ahead);
    next().ifPresent(game -> rest.set(0, game));
    return new Plan(
        title,
        new Game(gameTitle, stages, null, now.deck, now.deck == null ? null : now.heading()),
        rest);
  }

  Plan waiting(@Nullable Integer minutes) {
    return new Plan(title, now.after(minutes), ahead);
  }
}
