package arcade.bingo.internal.game;

import static arcade.bingo.internal.Catalogue.message;
import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.CardOptions;
import arcade.bingo.internal.cards.ItemList;
import arcade.bingo.internal.cards.Patterns;
import arcade.bingo.internal.cards.SavedCards;
import arcade.bingo.internal.decks.Books;
import arcade.bingo.internal.decks.CardsInPlay;
import arcade.bingo.internal.decks.Purpose;
import arcade.bingo.internal.programmes.Booking;
import arcade.bingo.internal.rules.BingoDeal;
import arcade.bingo.internal.rules.Calls;
import arcade.bingo.internal.rules.CardSet;
import arcade.bingo.internal.rules.Evening;
import arcade.bingo.internal.rules.Plan;
import arcade.bingo.internal.rules.Position;
import arcade.bingo.internal.rules.RaceReferee;
import arcade.bingo.internal.view.BingoView;
import arcade.kit.lists.Entry;
import arcade.kit.lists.ListJudge;
import arcade.spi.Advice;
import arcade.spi.Adviser;
import arcade.spi.Attachments;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Deals and starts games of Bingo. */
public final class Bingo implements Game<BingoDeal>, Adviser, ListJudge {

  /**
   * Version 2 has items, sold cards, alternatives, a pace and the evening; 3 has late shares, small
   * cards and prizes; 4 has 90 balls, cards that join during a game, a plan for the evening, and
   * cards that a person marks; 5 has shouts after the last ball, owners by card, shared clues,
   * winners with no card and balls that are taken back.
   */
  @Override
  public int dealVersion() {
    return 5;
  }

  @Override
  public BingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    if (settings.get("mark").isOn()) {
      return new RaceDealer(settings, chance, attachments).deal();
    }
    BingoSettings calling = BingoSettings.read(settings);
    Optional<Booking> booking = Booking.of(settings);
    if (booking.isPresent()) {
      Booking.Ready ready = booking.get().ready(Purpose.PLAYING, chance);
      Plan plan = ready.plan();
      return new Dealer(calling, Optional.of(Evening.NEW.planned(plan)), chance, attachments)
          .deal(Books.onPage(plan.now().deck(), ready.set()), plan.now().stages());
    }
    CardSet set = new CardsInPlay(CardOptions.read(settings), chance).deal();
    return new Dealer(calling, Optional.empty(), chance, attachments)
        .deal(set, new Patterns(settings, set.balls().shape()).stages());
  }

  @Override
  public Advice advise(Situation form) {
    return new FormAdvice(form);
  }

  @Override
  public Map<Integer, String> unplayable(List<Entry> entries) {
    return ItemList.unplayable(entries);
  }

  @Override
  public State<?> start(BingoDeal deal, Attachments attachments) {
    Evening earlier = requireNonNullElse(deal.evening(), Evening.NEW);
    Position start =
        new Position(
            SavedCards.open(deal, attachments),
            deal.stages(),
            Calls.none(requireNonNullElse(deal.sameClue(), List.of())),
            List.of(),
            earlier);
    if (deal.marking() != null) {
      return new RaceState(deal, new RaceReferee(deal.draws()).start(start, deal.marking()));
    }
    return new BingoState(
        deal, new BingoView(start, deal.isClassic(), Optional.empty(), shouts(deal)), deal.every());
  }

  @Override
  public Text help(BingoDeal deal) {
    if (deal.marking() != null) {
      return Text.of(message("help.mark"));
    }
    List<String> keys = new ArrayList<>(List.of("help"));
    if (deal.isDrawn()) {
      keys.add("help.draw");
    } else {
      keys.add(deal.items() == null ? "help.call" : "help.call-item");
    }
    keys.add("help.calls");
    if (!deal.isClassic()) {
      keys.add("help.winners");
      keys.add("help.evening");
    }
    if (deal.evening() != null && deal.evening().plan() != null) {
      keys.add("help.skip");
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
    if (deal.cards().count() == 0 && deal.items() == null) {
      return BingoView.Shouts.BY_READING_BACK;
    }
    if (!deal.claims() || deal.cards().count() == 0) {
      return BingoView.Shouts.NOT_CHECKED;
    }
    return deal.isDrawn() ? BingoView.Shouts.BY_NUMBER : BingoView.Shouts.BY_COMMAND;
  }
}
