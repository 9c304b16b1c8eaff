package arcade.lingo.internal.show;

import static java.util.Objects.requireNonNull;

import arcade.lingo.internal.lexicon.Lexicon;
import arcade.lingo.internal.play.DealtBoard;
import arcade.lingo.internal.play.Entrant;
import arcade.lingo.internal.play.Hopper;
import arcade.lingo.internal.play.LingoDeal;
import arcade.lingo.internal.rules.Knowledge;
import arcade.lingo.internal.words.Spelling;
import arcade.spi.Settings;
import arcade.spi.State;
import arcade.spi.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The way into the show. */
public final class Show {
  /** A draw that lasts through so many more words goes to a count of the words solved. */
  public static final int PLAY_OFF_WORDS = 3;

  private Show() {}

  /** A board for each seat, and one for each word, since each word can bring a Lingo. */
  public static List<Hopper> deal(
      Settings settings, List<DealtBoard> hands, int words, Random random) {
    if (hands.size() < 2) {
      throw settings
          .get("players")
          .fault("--show needs two to four seats. Add a team, or cpu:medium.");
    }
    return Stream.generate(
            () -> Hopper.forShow(DealtBoard.deal(hands.get(0).player(), random), random))
        .limit((long) hands.size() + words)
        .toList();
  }

  /** The state before the first guess. */
  public static State<?> start(LingoDeal deal, Lexicon lexicon) {
    List<Hopper> hoppers = requireNonNull(deal.show()).subList(0, deal.hands().size());
    List<Team> teams = new ArrayList<>();
    for (Entrant player : deal.players()) {
      teams.add(new Team(player, hoppers.get(teams.size()).startingBoard(), 0, 0, 0, false));
    }
    Spelling spelling = lexicon.spelling();
    Knowledge known = Knowledge.of(spelling.known(deal.words().get(0)));
    Format format =
        new Format(
            spelling,
            spelling.letters(deal.alphabet()),
            deal.words().size(),
            deal.playOff() != null);
    return new ShowState(
        deal,
        lexicon,
        new ShowView(format, teams, 0, "", 0, known, ShowView.Due.GUESS),
        new Backstage(
            hoppers.stream().map(Hopper::balls).toList(), hoppers.size(), 0, List.of(), List.of()));
  }

  /** The rules in a few lines. */
  public static Text help() {
    return Text.of(
        """
        A guess that is no word, starts with another letter or comes too late is a slip:
        the next team takes over, with a bonus letter. So it does after the fifth row.
        A solved word scores 25 and draws two balls. A red one passes control; the wild
        one is any number. A line is a Lingo, for 50. The second half counts double.
          :pass          give up the guess, and control
        """);
  }
}
