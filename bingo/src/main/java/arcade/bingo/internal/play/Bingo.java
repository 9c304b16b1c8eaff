package arcade.bingo.internal.play;

import static java.util.Objects.requireNonNullElse;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.CardSettings;
import arcade.bingo.internal.cards.Patterns;
import arcade.spi.Attachments;
import arcade.spi.Canvas;
import arcade.spi.Chance;
import arcade.spi.Game;
import arcade.spi.Setting;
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

  /** Version 2 has items, sold cards, alternatives, a pace and the evening; 3 has late shares. */
  @Override
  public int dealVersion() {
    return 3;
  }

  @Override
  public BingoDeal deal(Settings settings, Chance chance, Attachments attachments) {
    CardSet set = CardSettings.deal(settings, chance);
    int every = pace(settings);
    List<Integer> draws = new ArrayList<>();
    if (every > 0 || settings.get("caller").choice(Caller.class) == Caller.DRAW) {
      draws = set.balls().all();
      Collections.shuffle(draws, chance.stream("balls"));
    }
    return new BingoDeal(
        set.balls().count(),
        BingoDeal.Cards.of(set, attachments),
        set.players(),
        new Patterns(settings).stages(),
        settings.get("claims").isOn(),
        draws,
        set.balls().areItems() ? set.balls().items() : null,
        every,
        null);
  }

  /** Any game but the classic one belongs to an evening. */
  @Override
  public List<String> askedBeforeNext(BingoDeal deal) {
    boolean isClassic = deal.cards().kind() == CardSet.Kind.CLASSIC && deal.draws().isEmpty();
    return isClassic ? List.of() : List.of("pattern");
  }

  @Override
  public BingoDeal follow(BingoDeal fresh, State<?> last) {
    return fresh.during(((BingoState) last).view().evening());
  }

  @Override
  public Text illustrate(String setting, Settings settings, Canvas room) {
    return setting.equals("pattern")
        ? PatternPicture.gallery(new Patterns(settings).all(), room)
        : Text.EMPTY;
  }

  @Override
  public State<?> start(BingoDeal deal, Attachments attachments) {
    return new BingoState(
        new CallerView(
            deal.cardSet(attachments),
            deal.stages(),
            deal.claims(),
            Calls.NONE,
            List.of(),
            requireNonNullElse(deal.evening(), Evening.NEW),
            List.of()),
        deal.draws(),
        deal.every(),
        deal.every());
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
                deal.draws().isEmpty() && deal.items() != null
                    ? "Type enough of each item to tell it apart."
                    : (deal.draws().isEmpty() ? "Type each ball." : "Enter draws a ball.")
                        + " 0 leaves the game.")
            .above("  :calls         list every call, in order");
    if (!askedBeforeNext(deal).isEmpty()) {
      help = help.above("  :winners       list the evening's winners");
    }
    if (!deal.draws().isEmpty()) {
      help = help.above("  :every 8       draw a ball every 8 seconds; 0 stops that");
    }
    if (deal.cards().count() > 0) {
      help =
          help.above("  :card 17       show a card")
              .above("  :check 17 23   check the cards of those who shouted");
    }
    return deal.claims() || deal.cards().count() == 0
        ? help.above("  :next          end this stage")
        : help;
  }

  /** A pace makes the arcade draw, so it yields to a stronger wish that the host calls. */
  private static int pace(Settings settings) {
    Setting every = settings.get("every");
    Setting caller = settings.get("caller");
    boolean hostCalls =
        !caller.isDefault()
            && !every.overrides(caller)
            && caller.choice(Caller.class) == Caller.HOST;
    int seconds =
        hostCalls && caller.overrides(every) ? 0 : every.number(0, CallReader.SLOWEST_PACE);
    if (hostCalls && seconds > 0) {
      throw every.fault("the arcade draws at that pace, so leave out --caller host.");
    }
    return seconds;
  }
}
