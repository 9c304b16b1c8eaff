package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.ItemList;
import arcade.bingo.internal.cards.SavedCards;
import arcade.bingo.internal.decks.CardSettings;
import arcade.bingo.internal.rules.Balls;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.Calls;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Evening;
import arcade.bingo.internal.rules.Face;
import arcade.bingo.internal.rules.Position;
import arcade.bingo.internal.view.BingoView;
import arcade.kit.lists.Entry;
import arcade.kit.lists.ListJudge;
import arcade.spi.Attachments;
import arcade.spi.Canvas;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Deals and starts games of Bingo. */
public final class Bingo implements Game<BingoDeal>, ListJudge {

  @Override
  public Class<BingoDeal> dealType() {
    return BingoDeal.class;
  }

  /**
   * Version 2 has items, sold cards, alternatives, a pace and the evening; 3 has late shares, small
   * cards and prizes; 4 has 90 balls, and cards that join during a game.
   */
  @Override
  public int dealVersion() {
    return 4;
  }

  @Override
  public BingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    return deal(
        CardSettings.deal(CardOptions.read(settings), chance), settings, chance, attachments);
  }

  /** An evening holds its cards, and never looks at their list or file again. */
  @Override
  public BingoDeal dealNext(
      State<?> last, Settings settings, Chance chance, Attachments attachments) {
    BingoView view = ((BingoState) last).view();
    CardSet set = CardSettings.dealAgain(view.position().set(), CardOptions.read(settings), chance);
    return deal(set, settings, chance, attachments).during(view.evening());
  }

  private static BingoDeal deal(
      CardSet set, Settings settings, Chance chance, Attachments attachments) {
    BingoSettings game = BingoSettings.read(settings, set.balls().shape());
    List<Integer> draws = new ArrayList<>();
    if (game.isDrawn()) {
      draws = set.balls().all();
      Collections.shuffle(draws, chance.stream("balls"));
    }
    return new BingoDeal(
        set.balls().count(),
        SavedCards.of(set, attachments),
        set.players(),
        game.stages(),
        game.claims(),
        draws,
        set.balls().items().isEmpty() ? null : set.balls().items(),
        game.every(),
        null,
        set.balls() instanceof Balls.Items items && !items.face().equals(Face.USUAL)
            ? items.face()
            : null);
  }

  @Override
  public List<String> askedBeforeNext(BingoDeal deal) {
    return deal.isClassic() ? List.of() : List.of("pattern", "prize", "cards");
  }

  @Override
  public Text illustrate(String setting, Settings settings, Canvas room) {
    return new FormAdvice(settings).illustrate(setting, room);
  }

  @Override
  public Map<Integer, String> unplayable(List<Entry> entries) {
    return ItemList.unplayable(entries);
  }

  @Override
  public Optional<String> describe(String setting, Settings settings) {
    return new FormAdvice(settings).describe(setting);
  }

  @Override
  public List<Offer> offers(String setting, Settings settings) {
    return new FormAdvice(settings).offers(setting);
  }

  @Override
  public Optional<String> usual(String setting, Settings settings) {
    return new FormAdvice(settings).usual(setting);
  }

  @Override
  public Optional<Newest> newest(String setting, Settings settings) {
    return new FormAdvice(settings).newest(setting);
  }

  @Override
  public State<?> start(BingoDeal deal, Attachments attachments) {
    Position start =
        new Position(SavedCards.open(deal, attachments), deal.stages(), Calls.NONE, List.of());
    Optional<Evening> evening =
        deal.isClassic()
            ? Optional.empty()
            : Optional.of(requireNonNullElse(deal.evening(), Evening.NEW));
    return new BingoState(
        deal, new BingoView(start, evening, Optional.empty(), shouts(deal)), start, deal.every());
  }

  @Override
  public Text help(BingoDeal deal) {
    List<String> keys = new ArrayList<>(List.of("help"));
    if (deal.isDrawn()) {
      keys.add("help.draw");
    } else {
      keys.add(deal.items() == null ? "help.call" : "help.call-item");
    }
    keys.add("help.calls");
    if (!deal.isClassic()) {
      keys.add("help.winners");
    }
    if (deal.items() != null) {
      keys.add("help.reveal");
    }
    if (deal.isDrawn()) {
      keys.add("help.every");
    }
    if (deal.cards().count() > 0) {
      keys.add("help.cards");
    }
    if (deal.cards().count() > 0 && deal.cards().kind() != CardSet.Kind.CLASSIC) {
      keys.add("help.join");
    }
    if (deal.hostEndsStages()) {
      keys.add("help.next");
    }
    return Text.stack(Lists.transform(keys, key -> Text.of(message(deal.cage().shape(), key))));
  }

  private static BingoView.Shouts shouts(BingoDeal deal) {
    if (!deal.claims() || deal.cards().count() == 0) {
      return BingoView.Shouts.NOT_CHECKED;
    }
    return deal.isDrawn() ? BingoView.Shouts.BY_NUMBER : BingoView.Shouts.BY_COMMAND;
  }
}
