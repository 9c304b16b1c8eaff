package arcade.lingo.internal.show;

import arcade.lingo.internal.play.History;
import java.util.List;

/**
 * What the teams don't see of a show.
 *
 * @param hoppers the balls that each seat has left, in the order that they will be drawn
 * @param boardsUsed how many of the deal's boards have come into play
 * @param ballsDue how many balls the solver has yet to draw, while it picks a number
 * @param past the words that are over
 * @param guesses the guesses at the word in play
 */
record Backstage(
    List<List<Integer>> hoppers,
    int boardsUsed,
    int ballsDue,
    List<History.Entry> past,
    List<History.Row> guesses) {}
