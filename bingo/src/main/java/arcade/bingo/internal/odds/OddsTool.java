package arcade.bingo.internal.odds;

import static arcade.bingo.internal.Catalogue.message;

import arcade.bingo.internal.cards.CardSet;
import arcade.bingo.internal.cards.WinningPattern;
import arcade.bingo.internal.cards.decks.Books;
import arcade.bingo.internal.cards.decks.CardsInPlay;
import arcade.bingo.internal.cards.decks.Purpose;
import arcade.bingo.internal.cards.files.CardOptions;
import arcade.bingo.internal.cards.patterns.Patterns;
import arcade.bingo.internal.night.programme.Booking;
import arcade.bingo.internal.night.rules.Plan;
import arcade.bingo.internal.night.view.Lines;
import arcade.spi.Chance;
import arcade.spi.Setting;
import arcade.spi.Settings;
import arcade.spi.Style;
import arcade.spi.Text;
import arcade.spi.Tool;
import arcade.spi.Workbench;
import java.util.List;
import java.util.Optional;

/** {@code arcade bingo odds}: simulates the game that the same settings would play. */
public final class OddsTool implements Tool {
  private static final int USUAL_GAMES = 1_000_000;
  private static final int USUAL_CARD_GAMES = 200_000_000;

  @Override
  public void run(Workbench workbench) {
    Settings settings = workbench.settings();
    Optional<Booking.Ready> planned =
        Booking.of(settings).map(booking -> booking.ready(Purpose.PLAYING, workbench.chance()));
    if (planned.isEmpty()) {
      CardSet set = cards(settings, workbench.chance());
      report(set, new Patterns(settings, set.balls().shape()).stages(), workbench);
      return;
    }
    for (Plan.Game game : planned.get().games()) {
      workbench.print(Text.BLANK.above(Text.of(Style.HEADING, game.title())));
      report(
          nonEmpty(Books.onPage(game.deck(), planned.get().set()), settings),
          game.stages(),
          workbench);
    }
  }

  private static void report(CardSet set, List<WinningPattern> stages, Workbench workbench) {
    Settings settings = workbench.settings();
    Setting stated = settings.get("games");
    int games =
        stated.isPresent()
            ? stated.number()
            : Math.min(USUAL_GAMES, USUAL_CARD_GAMES / set.cards().size());
    List<StageCounts> counts =
        new Simulation(set, stages).run(games, workbench.chance(), workbench.progress(games));
    workbench.print(
        Text.of(
            message(
                "odds.title", Lines.origin(set), set.cards().size(), set.balls().count(), games)));
    for (int i = 0; i < stages.size(); i++) {
      workbench.print(
          Text.BLANK.above(new OddsReport(set, stages.get(i), counts.get(i), games).text()));
    }
  }

  @Override
  public void check(Settings settings) {
    new Patterns(settings, cards(settings, Chance.of("")).balls().shape()).stages();
  }

  private static CardSet cards(Settings settings, Chance chance) {
    return nonEmpty(new CardsInPlay(CardOptions.read(settings), chance).deal(), settings);
  }

  private static CardSet nonEmpty(CardSet set, Settings settings) {
    if (set.cards().isEmpty()) {
      throw settings.get("cards").fault(message("fault.odds-need-cards"));
    }
    return set;
  }
}
