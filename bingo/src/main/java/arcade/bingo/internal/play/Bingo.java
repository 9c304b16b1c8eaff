package arcade.bingo.internal.play;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.CardSettings;
import arcade.bingo.internal.cards.Stage;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Deals and starts games of Bingo. */
public final class Bingo implements Game<BingoDeal> {
  private enum Caller {
    HOST,
    DRAW
  }

  @Override
  public Class<BingoDeal> dealType() {
    return BingoDeal.class;
  }

  @Override
  public BingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    CardSet set = CardSettings.read(settings);
    List<Integer> draws = new ArrayList<>();
    if (settings.get("caller").choice(Caller.class) == Caller.DRAW) {
      draws = set.balls().all();
      Collections.shuffle(draws, chance.stream("balls"));
    }
    return new BingoDeal(
        set.balls().count(),
        BingoDeal.Cards.of(set, attachments),
        set.players(),
        Stage.read(settings),
        settings.get("claims").isOn(),
        draws);
  }

  @Override
  public State<?> start(BingoDeal deal, Attachments attachments) {
    return new BingoState(
        new CallerView(
            deal.cardSet(attachments), deal.stages(), deal.claims(), Calls.NONE, List.of()),
        deal.draws());
  }

  @Override
  public Text help() {
    return Text.of(
        """
        Each ball is marked on every card. The first card to complete the pattern wins:
        unless another is named, that is any row, column or diagonal.
        """);
  }

  @Override
  public Text help(BingoDeal deal) {
    Text help =
        help()
            .above(
                (deal.draws().isEmpty() ? "Type each ball." : "Enter draws a ball.")
                    + " 0 leaves the game.")
            .above("  :calls         list every call, in order");
    if (deal.cards().count() > 0) {
      help =
          help.above("  :card 17       show a card")
              .above("  :check 17 23   check the cards of those who shouted");
    }
    return deal.claims() || deal.cards().count() == 0
        ? help.above("  :next          end this stage")
        : help;
  }
}
