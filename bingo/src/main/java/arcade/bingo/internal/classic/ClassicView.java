package arcade.bingo.internal.classic;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.screen.CallScreen;
import arcade.spi.Board;
import arcade.spi.BoardPainter;
import arcade.spi.Canvas;
import arcade.spi.Phrase;
import arcade.spi.Standing;
import arcade.spi.Status;
import arcade.spi.Step;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.View;
import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The classic game in words and pictures, between two players with these names. */
public record ClassicView(TwoCards game, List<String> players) implements View {
  private static final String LINE = "line";
  private static final int CALLS_SHOWN = 5;

  @Override
  public Text plain() {
    Text text = Text.EMPTY;
    for (int player = 0; player < players.size(); player++) {
      text =
          text.above(message("card.named", players.get(player)))
              .above(BoardPainter.plain(game.card(player)))
              .above(Text.BLANK);
    }
    return text;
  }

  @Override
  public Text screen(Canvas canvas) {
    List<CallScreen.HeldCard> cards = new ArrayList<>();
    for (int player = 0; player < players.size(); player++) {
      Board card = game.card(player);
      int newest =
          game.calls().isEmpty() ? 0 : card.cellOf(game.calls().get(game.calls().size() - 1));
      cards.add(
          new CallScreen.HeldCard(
              message("holder.name", players.get(player)),
              List.of(),
              new BoardPainter(card, newest, Board.LINES)));
    }
    String lastFive =
        message(
            "last-five",
            Joiner.on(' ').join(Iterables.limit(Lists.reverse(game.calls()), CALLS_SHOWN)));
    Text facts =
        Text.wrapped(
            String.join("\n", progress(), lastFive.strip(), pattern()), CallScreen.FACTS_WIDTH);
    return CallScreen.cardsUnder(
        room -> CallScreen.ballBeside(facts, lastBall(), Integer.toString(TwoCards.BALLS), room),
        cards,
        canvas);
  }

  @Override
  public Text spoken() {
    return Text.of(message("origin.classic") + ". " + progress() + ". " + pattern() + ".");
  }

  @Override
  public Text spokenAfter(View before, Step step) {
    return Text.of(message("call", game.calls().size(), lastBall()))
        .above(message("spoken.marks", players.size(), String.join(", ", players)))
        .above(step.news());
  }

  /** A line for each winner. */
  Text shouts() {
    return Text.stack(
        Lists.transform(
            game.winners(),
            player -> Text.of(Style.HEADING, message("bingo", players.get(player)))));
  }

  /** How the game ended, for the list of games and the statistics. */
  Status.Over result() {
    List<Integer> winners = game.winners();
    Standing.Result top = winners.size() == 1 ? Standing.Result.WON : Standing.Result.DREW;
    List<Standing> standings = new ArrayList<>();
    for (int player = 0; player < players.size(); player++) {
      boolean hasWon = winners.contains(player);
      List<Standing.Tally> tallies =
          hasWon ? List.of(new Standing.Tally("bingos-by-pattern", LINE, 1)) : List.of();
      standings.add(
          new Standing(
              players.get(player), hasWon ? top : Standing.Result.LOST, tallies, Map.of()));
    }
    List<Phrase> names =
        Lists.transform(winners, player -> Phrase.of("holder.name", players.get(player)));
    return new Status.Over(
        new Phrase("summary.won", List.of(winners.size()), names), standings, "");
  }

  private String lastBall() {
    return game.calls().isEmpty() ? "" : game.calls().get(game.calls().size() - 1).toString();
  }

  private String progress() {
    return message("called", game.calls().size(), TwoCards.BALLS);
  }

  private static String pattern() {
    return message("pattern", message("setting.pattern.is." + LINE));
  }
}
