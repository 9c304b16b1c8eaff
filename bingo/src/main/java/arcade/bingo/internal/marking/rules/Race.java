package arcade.bingo.internal.marking.rules;

import static java.util.Objects.requireNonNull;

import arcade.bingo.internal.night.rules.Calls;
import arcade.bingo.internal.night.rules.Claim;
import arcade.bingo.internal.night.rules.Position;
import arcade.spi.Board;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A moment of a game that a person marks, against any computers.
 *
 * @param marked for each ball that the person has marked, the call during which they did
 */
public record Race(Position position, Marking marking, Map<Integer, Integer> marked, Phase phase) {
  /** Who may shout. */
  public enum Phase {
    /** The person. */
    OPEN,
    /** Nobody: the person has slipped on this ball. */
    BARRED,
    /** The computers, since the time for this ball is up. */
    TIME_UP
  }

  /** The indexes of the person's cards. */
  public List<Integer> hand() {
    List<Integer> hand =
        new ArrayList<>(IntStream.range(0, position.set().cards().size()).boxed().toList());
    hand.removeAll(Lists.transform(marking.rivals(), Marking.Rival::card));
    return hand;
  }

  /** The card at an index, as its holder has marked it. */
  public Board board(int index) {
    for (Marking.Rival rival : marking.rivals()) {
      if (rival.card() == index) {
        return rival.board(position);
      }
    }
    Board board = position.set().cards().get(index).board();
    for (int ball : marked.keySet()) {
      board = board.mark(board.cellOf(ball));
    }
    return board;
  }

  /** The cards of the computers that lack at most so many marks for the stage in play. */
  public List<Integer> rivalsWithin(int marks) {
    return marking.rivals().stream()
        .map(Marking.Rival::card)
        .filter(card -> lacking(card) <= marks)
        .toList();
  }

  /** Whether a ball is on any of the person's cards. */
  public boolean isInHand(int ball) {
    return ball != RaceMove.NO_BALL
        && hand().stream()
            .anyMatch(index -> position.set().cards().get(index).board().cellOf(ball) != 0);
  }

  /** The called balls that are on the person's cards, in order. */
  public List<Integer> calledInHand() {
    Calls calls = position.calls();
    return IntStream.rangeClosed(1, calls.count())
        .boxed()
        .flatMap(call -> calls.answers(call).stream())
        .distinct()
        .filter(this::isInHand)
        .toList();
  }

  /** Those of them that were never marked. */
  public List<Integer> overlooked() {
    return calledInHand().stream().filter(ball -> !marked.containsKey(ball)).toList();
  }

  /** Those that were not marked in their own time, before any answer was shown. */
  public List<Integer> missed() {
    return calledInHand().stream()
        .filter(
            ball ->
                !marked.containsKey(ball)
                    || !position.calls().answers(requireNonNull(marked.get(ball))).contains(ball))
        .toList();
  }

  /** The call at which the person's cards were first complete for a stage, had they marked all. */
  public OptionalInt couldHaveWon(int stage) {
    return hand().stream()
        .map(index -> Claim.check(position, stage, index))
        .filter(Claim::holds)
        .mapToInt(Claim::call)
        .min();
  }

  /** The fewest marks that a card lacks for the stage in play. */
  int lacking(int index) {
    int marks = board(index).marks();
    return position.pattern().masks().stream()
        .mapToInt(mask -> Integer.bitCount(mask & ~marks))
        .min()
        .orElseThrow();
  }

  Race in(Phase other) {
    return new Race(position, marking, marked, other);
  }

  Race at(Position other) {
    return new Race(other, marking, marked, phase);
  }

  Race withMark(int ball) {
    Map<Integer, Integer> more = new TreeMap<>(marked);
    more.put(ball, position.calls().count());
    return new Race(position, marking, Collections.unmodifiableMap(more), phase);
  }
}
