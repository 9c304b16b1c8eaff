package arcade.bingo.internal.game;

import arcade.bingo.internal.cards.SavedCards;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Evening;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.WinningPattern;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Makes a deal of some cards and stages.
 *
 * @param evening the games before, and any plan; empty if there is neither
 */
record Dealer(
    BingoSettings calling, Optional<Evening> evening, Chance chance, Attachments attachments) {
  BingoDeal deal(CardSet set, List<WinningPattern> stages) {
    Balls balls = set.balls();
    List<Integer> draws = new ArrayList<>();
    if (calling.isDrawn()) {
      draws = balls.all();
      Collections.shuffle(draws, chance.stream("balls"));
    }
    return new BingoDeal(
        balls.count(),
        SavedCards.of(set, attachments),
        set.players(),
        stages,
        calling.claims(),
        draws,
        balls.items().isEmpty() ? null : balls.items(),
        calling.every(),
        evening.orElse(null),
        balls instanceof Balls.Items items && !items.face().equals(Face.USUAL)
            ? items.face()
            : null);
  }
}
