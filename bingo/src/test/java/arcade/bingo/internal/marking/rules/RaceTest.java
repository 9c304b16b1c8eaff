package arcade.bingo.internal.marking.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import arcade.bingo.internal.cards.Balls;
import arcade.bingo.internal.cards.CardRanges;
import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.Deck;
import arcade.bingo.internal.cards.Stock;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.bingo.internal.night.rules.Calls;
import arcade.bingo.internal.night.rules.Evening;
import arcade.bingo.internal.night.rules.Position;
import arcade.spi.Board;
import arcade.spi.Chance;
import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of a game that a person marks, on seeded deals. */
final class RaceTest {
  private static final int GAMES = Integer.getInteger("races", 400);

  /** One person's card, at index 0, against one computer's. */
  private record Dealt(RaceReferee referee, Race start) {
    static Dealt of(int seed, int balls, Level level) {
      Random random = Chance.of("race " + seed).stream("deal");
      Stock deck = new Deck("d" + seed, Balls.of(balls, List.of()));
      // Tickets of one strip share no number, so these are from two.
      CardSet set = CardSet.of(deck, CardRanges.parse("1,7"), List.of("Ann", "cpu"));
      List<Integer> draws = set.balls().all();
      Collections.shuffle(draws, random);
      Position position =
          new Position(
              set,
              List.of(WinningPattern.LINE.on(set.balls().shape())),
              Calls.NONE,
              List.of(),
              Evening.NEW);
      RaceReferee referee = new RaceReferee(draws);
      return new Dealt(
          referee,
          referee.start(
              position,
              new Marking(List.of(new Marking.Rival(1, level.lapses(balls, random))), true)));
    }

    /** Plays to the end, where the person makes some moves on each ball. */
    Race play(UnaryOperator<Race> person) {
      Race race = start;
      while (!race.position().isOver()) {
        race =
            race.phase() == Race.Phase.TIME_UP
                ? after(race, new RaceMove.Shout())
                : timeUp(person.apply(race));
      }
      return race;
    }

    Race markingAll(Race race) {
      Race marked = race;
      for (int ball : race.overlooked()) {
        marked = after(marked, new RaceMove.Mark(ball));
      }
      return marked;
    }

    Race shouting(Race race) {
      return after(race, new RaceMove.Shout());
    }

    Race after(Race race, RaceMove move) {
      return referee.play(race, move).next();
    }

    /** The call that completes a line of a card, worked out from the order of the balls alone. */
    int completes(int card) {
      Board board = start.position().set().cards().get(card).board();
      return board.shape().lines().stream()
          .mapToInt(
              line ->
                  board.numbers(line).stream()
                          .mapToInt(referee.draws()::indexOf)
                          .max()
                          .orElseThrow()
                      + 1)
          .min()
          .orElseThrow();
    }

    private Race timeUp(Race race) {
      return race.position().isOver() ? race : after(race, new RaceMove.TimeUp());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 75, 90})
  void whoeverNeverMarksNeverWinsHoweverOftenTheyShout(int balls) {
    for (int seed = 0; seed < 100; seed++) {
      Dealt dealt = Dealt.of(seed, balls, List.of(Level.values()).get(seed % 4));
      assertThat(winners(dealt.play(dealt::shouting))).containsExactly(1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 75, 90})
  void aShoutWinsOnlyOnAMarkedLineAndNeverAfterASlip(int balls) {
    Random random = new Random(balls);
    for (int seed = 0; seed < 100; seed++) {
      Dealt dealt = Dealt.of(seed, balls, Level.EASY);
      Set<Integer> marks = new HashSet<>(Set.of(Board.FREE));
      Board card = dealt.start.position().set().cards().get(0).board();
      dealt.play(
          race -> {
            int ball =
                random.nextInt(4) == 0
                    ? 1 + random.nextInt(balls)
                    : Iterables.getFirst(race.overlooked(), 0);
            Race tried =
                ball == 0 || marks.contains(ball)
                    ? race
                    : dealt.after(race, new RaceMove.Mark(ball));
            boolean isGood =
                card.cells().contains(ball)
                    && dealt
                        .referee
                        .draws()
                        .subList(0, race.position().calls().count())
                        .contains(ball);
            if (ball != 0 && !isGood) {
              assertThatIllegalArgumentException().isThrownBy(() -> dealt.shouting(tried));
              return tried;
            }
            marks.add(ball);
            Race shouted = dealt.shouting(tried);
            assertThat(shouted.position().isOver())
                .isEqualTo(
                    card.shape().lines().stream()
                        .anyMatch(line -> marks.containsAll(card.numbers(line))));
            return shouted;
          });
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {25, 75, 90})
  void whoeverMissesNothingBeatsTheExpertExactlyWhenCompleteNoLater(int balls) {
    for (int seed = 0; seed < 200; seed++) {
      Dealt dealt = Dealt.of(seed, balls, Level.EXPERT);
      Race end = dealt.play(race -> dealt.shouting(dealt.markingAll(race)));
      assertThat(winners(end)).containsExactly(dealt.completes(0) <= dealt.completes(1) ? 0 : 1);
      assertThat(end.position().calls().count())
          .isEqualTo(Math.min(dealt.completes(0), dealt.completes(1)));
    }
  }

  /** With {@code -Draces=10000} it prints the figures of the manual. */
  @ParameterizedTest
  @CsvSource({"EASY, 75", "CASUAL, 67", "MEDIUM, 59", "EXPERT, 52"})
  void eachLevelLosesItsShareToAPersonWhoMissesNothing(Level level, double percent) {
    assertThat(percentWon(75, level)).isCloseTo(percent, within(6.0));
    if (System.getProperty("races") != null) {
      System.out.printf(
          Locale.ROOT,
          "%s: %.1f%% of 75 balls, %.1f%% of 90%n",
          level,
          percentWon(75, level),
          percentWon(90, level));
    }
  }

  private static double percentWon(int balls, Level level) {
    long won =
        IntStream.range(0, GAMES)
            .parallel()
            .mapToObj(seed -> Dealt.of(seed, balls, level))
            .filter(
                dealt ->
                    winners(dealt.play(race -> dealt.shouting(dealt.markingAll(race)))).contains(0))
            .count();
    return 100.0 * won / GAMES;
  }

  private static List<Integer> winners(Race end) {
    return end.position().prizes().get(0).winners();
  }
}
