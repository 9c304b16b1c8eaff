package arcade.bingo.internal.night.rules;

import arcade.bingo.internal.cards.CardSet;
import java.util.List;

/**
 * What a game of a Bingo night starts from, and how it is called.
 *
 * @param draws the order of the balls; none when the host calls them
 * @param every the seconds after which a ball is drawn unasked; 0 for never
 * @param claims whether winners must shout
 * @param waitsAtLastBall whether the host ends the stages that are left then
 */
public record Night(
    Position start, List<Integer> draws, int every, boolean claims, boolean waitsAtLastBall) {
  /** Whether the arcade draws the balls. */
  public boolean isDrawn() {
    return !draws.isEmpty();
  }

  /** Whether the host calls for the two fixed cards. Any other game belongs to an evening. */
  public boolean standsAlone() {
    return start.set().kind() == CardSet.Kind.CLASSIC
        && !isDrawn()
        && start.earlier().equals(Evening.NEW);
  }

  /** Whether the host may end a stage that no card has won. */
  public boolean hostEndsStages() {
    return claims || start.set().cards().isEmpty();
  }
}
