package arcade.bingo.internal.night.rules;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.Card;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.FixedCards;
import arcade.bingo.internal.cards.Stock;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.spi.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A moment of a game. It is all that the room may see, which is all but the balls to come.
 *
 * @param stages the patterns to play for, one after the other
 * @param prizes how each stage that is over ended
 * @param earlier the evening before this game
 */
public record Position(
    CardSet set, List<WinningPattern> stages, Calls calls, List<Prize> prizes, Evening earlier) {
  /**
   * The end of a stage.
   *
   * @param call how many balls were out
   * @param winners the indexes of the cards that won it
   * @param names who won it with cards that the arcade doesn't know
   */
  public record Prize(int call, List<Integer> winners, List<String> names) {}

  /** Whether every stage has ended. */
  public boolean isOver() {
    return prizes.size() == stages.size();
  }

  /** Whether every ball has been called. */
  public boolean isCageEmpty() {
    return calls.count() == balls().count();
  }

  /** How many balls were out when the latest stage ended; 0 if none has. */
  public int lastPrizeCall() {
    return prizes.isEmpty() ? 0 : prizes.get(prizes.size() - 1).call();
  }

  /** The index of the stage in play; once the game is over, of its last. */
  public int stage() {
    return Math.min(prizes.size(), stages.size() - 1);
  }

  /** That stage's pattern. */
  public WinningPattern pattern() {
    return stages.get(stage());
  }

  /** The balls in the cage. */
  public Balls balls() {
    return set.balls();
  }

  /** The marked board of the card at an index. */
  public Board board(int index) {
    return calls.mark(set.cards().get(index));
  }

  /** This position with only some cards in it, and no way to the others. */
  public Position showingOnly(List<Integer> indexes) {
    List<Card> cards = indexes.stream().map(set.cards()::get).toList();
    Stock stock = new FixedCards(set.kind(), set.name(), balls(), cards);
    return new Position(new CardSet(stock, cards, set.owners()), stages, calls, prizes, earlier);
  }

  /** The evening so far, with this game's prizes. */
  public Evening evening() {
    return earlier.with(this);
  }

  /** The evening's plan, if it has one. */
  public Optional<Plan> plan() {
    return Optional.ofNullable(earlier.plan());
  }

  /** The minutes that are left, while the game waits for an interval to end. */
  public Optional<Integer> interval() {
    return plan().filter(any -> !isOver()).map(plan -> plan.now().interval());
  }

  Position during(Evening evening) {
    return new Position(set, stages, calls, prizes, evening);
  }

  /** This position with another prize for the stage in play. */
  Position offering(String prize) {
    List<WinningPattern> changed = new ArrayList<>(stages);
    changed.set(stage(), pattern().winning(prize));
    return new Position(set, List.copyOf(changed), calls, prizes, earlier);
  }

  /** This position with one more ball out. */
  public Position calling(int ball) {
    return new Position(set, stages, calls.and(ball), prizes, earlier);
  }

  Position takingBack(int ball) {
    return new Position(set, stages, calls.without(ball), prizes, earlier);
  }

  Position adding(CardRanges cards) {
    return new Position(set.adding(cards), stages, calls, prizes, earlier);
  }

  /** This position with winners for the stage in play, or more for one that has just ended. */
  public Position awarding(int stage, List<Integer> winners) {
    List<Integer> before = stage < prizes.size() ? prizes.get(stage).winners() : List.of();
    return with(
        stage,
        new Prize(
            calls.count(), Stream.concat(before.stream(), winners.stream()).toList(), List.of()));
  }

  /** This position with one more name for a stage that has ended. */
  Position crediting(int stage, String name) {
    Prize prize = prizes.get(stage);
    return with(
        stage,
        new Prize(
            prize.call(),
            prize.winners(),
            Stream.concat(prize.names().stream(), Stream.of(name)).distinct().toList()));
  }

  private Position with(int stage, Prize prize) {
    List<Prize> given = new ArrayList<>(prizes);
    given.subList(stage, Math.min(stage + 1, given.size())).clear();
    given.add(stage, prize);
    return new Position(set, stages, calls, List.copyOf(given), earlier);
  }
}
